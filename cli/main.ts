import { type CommandModule, runProgram } from './program.ts';

// In the order that --help lists them.
const names = [
  'serve',
  'generate',
  'audit',
  'mark',
  'marks',
  'links',
  'gradescope',
  'doctor',
  'check',
  'grade',
  'results',
  'diff',
  'show',
  'download',
  'query',
  'regrade',
  'delete',
  'solve',
  'play',
];

// Only the command that was asked for is loaded. Anything else needs them all, for the help.
const asked = names.filter((name) => name === process.argv[2]);
const load = (name: string): Promise<CommandModule> => import(`./commands/${name}.ts`);
await runProgram(await Promise.all((asked.length > 0 ? asked : names).map(load)));
