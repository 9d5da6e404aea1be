import type { Build } from '../compiling.ts';

/** The source with `preamble` before it, and its lines numbered as they were. */
export const withPreamble = (preamble: string, source: Uint8Array): Uint8Array =>
  Buffer.concat([Buffer.from(`${preamble}#line 1\n`), source]);

const calledEarly =
  /^boggle\.c:(\d+):(\d+): error: conflicting types for '(\w+)'\n(?:\s.*\n)*.*previous implicit declaration/gm;
const oddMain = /error: .*parameters? (of|\(\d+\) for) 'main'/;

/**
 * gcc only warns of two common slips that clang refuses whatever its flags: calling a void function above its
 * definition, and odd parameters to `main`. Each is let through by giving the function a second name.
 */
function repaired(source: Uint8Array, log: string): Uint8Array | undefined {
  const lines = Buffer.from(source)
    .toString('latin1')
    .split(/\r\n?|\n/);
  let preamble = oddMain.test(log) ? '#pragma redefine_extname __any_main main\n#define main __any_main\n' : '';
  for (const [, line, column, name] of [...log.matchAll(calledEarly)].reverse()) {
    const index = Number(line) - 1;
    const [before, after] = [lines[index]?.slice(0, Number(column) - 1), lines[index]?.slice(Number(column) - 1)];
    if (!/\bvoid\s*$/.test(`${lines[index - 1] ?? ''} ${before}`)) continue;
    lines[index] = `${before}\n#undef ${name}\n#line ${line}\n${after}`;
    // Through a pointer, because LLVM turns a direct call into a trap where an int is passed for a char.
    const pointer = `static void (*volatile __early_${name})()`;
    preamble += `${pointer};\n#define ${name} __early_${name}\n`;
    lines.push('', `${pointer} = (void (*)())${name};`);
  }
  return preamble === '' ? undefined : withPreamble(preamble, Buffer.from(lines.join('\n'), 'latin1'));
}

/** Makes clang take what gcc takes. */
export function withRepairs(build: Build): Build {
  return async (goal, source, flags) => {
    const built = await build(goal, source, flags);
    const second = built.output === undefined ? repaired(source, built.log) : undefined;
    return second === undefined ? built : build(goal, second, flags);
  };
}
