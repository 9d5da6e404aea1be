// gcc only warns of two common slips that clang refuses whatever its flags: odd parameters to `main`, and calling a
// void function above its definition. Each is let through by giving the function a second name.
import { posix } from 'node:path';
import { type SourceTexts, withPreamble } from './main-file.ts';

const oddMainError = /error: .*parameters? (of|\(\d+\) for) 'main'/;
const oddMainPreamble = '#pragma redefine_extname __any_main main\n#define main __any_main\n';

const calledEarlyError =
  /^(\S.*?):(\d+):(\d+): error: conflicting types for '(\w+)'\n(?:\s.*\n)*.*previous implicit declaration/gm;

/** Where a function's name stands in its definition, counted from 1. */
interface Definition {
  readonly file: string;
  readonly name: string;
  readonly line: number;
  readonly column: number;
}

function functionsCalledEarly(log: string): Definition[] {
  return [...log.matchAll(calledEarlyError)].map(([, path = '', line, column, name = '']) => ({
    file: posix.normalize(path),
    name,
    line: Number(line),
    column: Number(column),
  }));
}

/** The files with those slips repaired, or undefined if the compiler's log shows neither. */
export function repairForClang(texts: SourceTexts, mainFile: string, log: string): SourceTexts | undefined {
  const linesByFile = new Map([...texts].map(([file, text]) => [file, text.split(/\r\n?|\n/)]));
  let preamble = oddMainError.test(log) ? oddMainPreamble : '';
  // From the last to the first, so that an edit moves no column that is still needed.
  for (const { file, name, line, column } of functionsCalledEarly(log).reverse()) {
    const lines = linesByFile.get(file);
    if (lines === undefined) continue;
    const definition = lines[line - 1] ?? '';
    const beforeName = definition.slice(0, column - 1);
    const lineAbove = lines[line - 2] ?? '';
    const returnsVoid = /\bvoid\s*$/.test(`${lineAbove} ${beforeName}`);
    if (!returnsVoid) continue;

    // Early calls go through a pointer, because LLVM turns a direct call into a trap where an int is passed for a char.
    const pointer = `static void (*volatile __early_${name})()`;
    preamble += `${pointer};\n#define ${name} __early_${name}\n`;
    lines[line - 1] = `${beforeName}\n#undef ${name}\n#line ${line}\n${definition.slice(column - 1)}`;
    linesByFile.get(mainFile)?.push('', `${pointer} = (void (*)())${name};`);
  }
  if (preamble === '') return undefined;
  const repaired = new Map([...linesByFile].map(([file, lines]) => [file, lines.join('\n')]));
  return repaired.set(mainFile, withPreamble(preamble, repaired.get(mainFile) ?? ''));
}
