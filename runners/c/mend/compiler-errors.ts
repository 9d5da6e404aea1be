// The little that is taken from a compiler's log, in the words of gcc and of clang. They count columns differently.

export interface CompilerError {
  readonly file: string;
  readonly line: number;
  /** With straight quotes. */
  readonly message: string;
}

const errorLine = /^(?:\.\/)?([^\s:][^:\n]{0,255}):(\d+)(?::\d+)?: (?:fatal )?error: (.*)/gm;
const undefinedSymbol = /undefined reference to [`'](\w+)'$|undefined symbol: (\w+)$|^ +"_(\w+)", referenced from:$/gm;
const undeclaredName = /^'(\w+)' undeclared|^(?:use of undeclared identifier|unknown type name) '(\w+)'/;

export const errorsIn = (log: string): CompilerError[] =>
  [...log.matchAll(errorLine)].map(([, file = '', line, message = '']) => {
    return { file, line: Number(line), message: message.replace(/[‘’]/g, "'") };
  });

/** The functions that the linker did not find. */
export const undefinedIn = (log: string): string[] => [
  ...new Set([...log.matchAll(undefinedSymbol)].map((match) => match.slice(1).join(''))),
];

export const undeclaredBy = ({ message }: CompilerError): string | undefined =>
  undeclaredName.exec(message)?.slice(1).join('');

export function gotFurther(logBefore: string, logAfter: string): boolean {
  const before = errorsIn(logBefore);
  const after = errorsIn(logAfter);
  const [was] = before;
  const [now] = after;
  if (!now) return was !== undefined || undefinedIn(logAfter).length < undefinedIn(logBefore).length;
  if (!was) return false;
  if (now.file !== was.file || now.line > was.line) return true;
  if (now.line === was.line) return now.message !== was.message ? after.length <= before.length : false;
  return after.length < before.length;
}
