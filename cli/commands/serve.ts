import { once } from 'node:events';
import { type Command, InvalidArgumentError } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import { requireFolder } from '../../client/disk/require-folder.ts';
import { info } from '../../views/notice.ts';
import { wholeNumber } from '../options.ts';
import { stopBySignal } from '../process-settings.ts';
import { addStoreOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

const DEFAULT_PORT = 4416;
const HIGHEST_PORT = 65_535;

function portNumber(text: string): number {
  const port = wholeNumber(0)(text);
  if (port > HIGHEST_PORT) throw new InvalidArgumentError(`The highest port is ${HIGHEST_PORT}.`);
  return port;
}

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('serve')
    .summary('run an exam from a browser')
    .description('Starts the console on this machine, and prints the address to open. Ctrl-C stops it.')
    .argument('[dir]', 'the folder that holds your assignments', '.')
    .option('--port <number>', 'the port on 127.0.0.1; 0 takes a free one', portNumber, DEFAULT_PORT);
  addStoreOptions(command).action((folder: string, { port, ...location }: StoreLocation & { port: number }) => {
    requireFolder(folder);
    return withClient(location, async (client) => {
      const { startConsole } = await import('../../console/start-console.ts');
      const running = await startConsole({ client, location, folder, port });
      const stopped = once(
        stopBySignal(() => terminal.reporter.tell(info('Stopping the console.'))),
        'abort',
      );
      terminal.reporter.tell(
        info('Open this address in a browser. Whoever has it can change marks. Ctrl-C stops the console.'),
      );
      await terminal.print(`${running.address}\n`);
      await stopped;
      await running.stop();
    });
  });
}
