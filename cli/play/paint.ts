import { styleText } from 'node:util';

const STYLES = {
  bold: 'bold',
  dim: 'dim',
  good: 'green',
  bad: 'red',
  traceStart: ['bold', 'black', 'bgGreen'],
  traceTile: ['bold', 'black', 'bgYellow'],
  traceLine: 'yellow',
} satisfies Record<string, Parameters<typeof styleText>[0]>;

export const inColour: boolean = process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

// Whether styleText looks at the terminal depends on the version of Node, and the board must know the answer.
export const paint = (style: keyof typeof STYLES, text: string): string =>
  inColour ? styleText(STYLES[style], text, { validateStream: false }) : text;
