import { definesWhatIsCalled, type NamedFile, type SourceReader } from './source-reader.ts';

const COMMENT_OR_STRING = /#[^\n]*|""".*?(?:"""|$)|'''.*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/gs;
const IMPORT = /\b(?:from[ \t]+(?<from>[\p{L}\w.]+)[ \t]+)?import\b[ \t]*(?<names>\([^()]*\)|[^\n;]*)/gu;
const DEFINITION = /^(?:def|class)[ \t]+(\w+)/gm;
/** A guard, a loop or a call that is not indented. */
const RUNS_AT_THE_TOP = /^(?:if[ \t(]+__name__|(?:for|while|with|try)\b|[\w.]+\()/m;

function namedIn(code: string, nearby: readonly string[]): NamedFile[] {
  const looksElsewhere = [code, ...nearby].some((each) => each.includes('sys.path'));
  const modules: string[] = [];
  for (const { groups: { from, names = '' } = {} } of code.matchAll(IMPORT)) {
    if (from) modules.push(from);
    for (const item of names.split(',')) {
      const name = /[\p{L}\w.]+/u.exec(item)?.[0];
      if (name) modules.push(from ? `${from}.${name}` : name);
    }
  }
  return modules.map((dotted) => {
    const parts = dotted.split('.').filter((part) => part !== '');
    const mayBeAfar = parts.length > 1 || dotted.startsWith('.') || looksElsewhere;
    return { path: `${parts.join('/')}.py`, reach: mayBeAfar ? 'anywhere' : 'beside' };
  });
}

export const readerOfPython: SourceReader = {
  codeOf: (text) =>
    text
      .replace(/\r\n?/g, '\n')
      .replace(COMMENT_OR_STRING, (found) => (found.startsWith('#') ? '' : '""'))
      .replaceAll('\\\n', ' '),
  startsProgram: (code) => RUNS_AT_THE_TOP.test(code),
  servesDriver: (code, driver) => definesWhatIsCalled(code, driver, DEFINITION),
  namedIn,
};
