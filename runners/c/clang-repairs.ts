// gcc only warns of two common slips that clang refuses whatever its flags: odd parameters to `main`, and calling a
// void function above its definition. Each is let through by giving the function a second name.
import { mainFile, withPreamble } from './main-file.ts';

const oddMainError = /error: .*parameters? (of|\(\d+\) for) 'main'/;
const oddMainPreamble = '#pragma redefine_extname __any_main main\n#define main __any_main\n';

const calledEarlyError =
  /^(\S+):(\d+):(\d+): error: conflicting types for '(\w+)'\n(?:\s.*\n)*.*previous implicit declaration/gm;

/** Where a function's name stands in its definition, counted from 1. */
interface Definition {
  readonly name: string;
  readonly line: number;
  readonly column: number;
}

function functionsCalledEarly(log: string): Definition[] {
  return [...log.matchAll(calledEarlyError)]
    .filter(([, file]) => file === mainFile)
    .map(([, , line, column, name = '']) => ({ name, line: Number(line), column: Number(column) }));
}

/** The main file's text with those slips repaired, or undefined if the compiler's log shows neither. */
export function repairForClang(text: string, log: string): string | undefined {
  const lines = text.split(/\r\n?|\n/);
  let preamble = oddMainError.test(log) ? oddMainPreamble : '';
  // From the last to the first, so that an edit moves no column that is still needed.
  for (const { name, line, column } of functionsCalledEarly(log).reverse()) {
    const definition = lines[line - 1] ?? '';
    const beforeName = definition.slice(0, column - 1);
    const lineAbove = lines[line - 2] ?? '';
    const returnsVoid = /\bvoid\s*$/.test(`${lineAbove} ${beforeName}`);
    if (!returnsVoid) continue;

    // Early calls go through a pointer, because LLVM turns a direct call into a trap where an int is passed for a char.
    const pointer = `static void (*volatile __early_${name})()`;
    preamble += `${pointer};\n#define ${name} __early_${name}\n`;
    lines[line - 1] = `${beforeName}\n#undef ${name}\n#line ${line}\n${definition.slice(column - 1)}`;
    lines.push('', `${pointer} = (void (*)())${name};`);
  }
  return preamble === '' ? undefined : withPreamble(preamble, lines.join('\n'));
}
