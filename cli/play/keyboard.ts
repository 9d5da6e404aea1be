import { createInterface, type Interface } from 'node:readline';

export interface Keyboard {
  /** The next line, or undefined at the end of input. The prompt shows only at a terminal. */
  ask(prompt: string): Promise<string | undefined>;
  close(): void;
}

/** As a shell reports a program that Ctrl-C ended. */
const EXIT_INTERRUPTED = 130;

export const atTerminal: boolean = process.stdin.isTTY === true && process.stdout.isTTY === true;

function open(): { reader: Interface; lines: AsyncIterator<string> } {
  const output = atTerminal ? process.stdout : undefined;
  const reader = createInterface({ input: process.stdin, output, crlfDelay: Number.POSITIVE_INFINITY });
  reader.on('SIGINT', () => {
    process.stdout.write('\n');
    process.exit(EXIT_INTERRUPTED);
  });
  // An iterator keeps the lines that arrive while nobody is asking, as they do from a pipe or a paste.
  return { reader, lines: reader[Symbol.asyncIterator]() };
}

export function openKeyboard(): Keyboard {
  let { reader, lines } = open();
  return {
    async ask(prompt) {
      if (atTerminal) {
        reader.setPrompt(prompt);
        reader.prompt(true);
      }
      const { done, value } = await lines.next();
      if (!done) return value;
      // Ctrl-D closes the reader, but the terminal is still there for the next question.
      if (atTerminal && !process.stdin.readableEnded) {
        process.stdout.write('\n');
        ({ reader, lines } = open());
      }
      return undefined;
    },
    close: () => reader.close(),
  };
}
