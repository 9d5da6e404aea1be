import type { Command } from 'commander';
import type { StoreLocation } from '../../client/connection.ts';
import { GraderError } from '../../engine/grader-error.ts';
import { formatAnswer, type QueryFormat, queryFormats } from '../../views/query/format-answer.ts';
import { formatSchema } from '../../views/query/format-schema.ts';
import { formatOption, type Out, outOption } from '../options.ts';
import { keepTheHeapSmall } from '../process-settings.ts';
import { addStoreOptions, withClient } from '../store-options.ts';
import type { Terminal } from '../terminal.ts';

interface Options extends StoreLocation, Out {
  readonly format: QueryFormat;
  readonly run?: string;
  readonly schema?: boolean;
  readonly export?: string;
}

// No signal is handled here. SQLite lets no other code run while it works, so a handler would keep Ctrl-C waiting.
export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('query')
    .summary('ask about every run, in SQL')
    .description("Answers one SELECT, in SQLite's dialect, over the pairs, words and marks of every run.")
    .argument('[sql]', 'such as "SELECT run, avg(score) FROM submissions GROUP BY run"')
    .option('--schema', 'list the tables and their columns')
    .option('--export <dir>', 'write each table to a file of JSON lines')
    .option('--run <name>', 'read this run only')
    .addOption(formatOption(queryFormats))
    .addOption(outOption());
  addStoreOptions(command).action((sql: string | undefined, options: Options) => {
    const { format, out, schema, export: folder } = options;
    if ([sql, schema, folder].filter((given) => given !== undefined).length !== 1) {
      throw new GraderError('usage', 'Give one of: a SELECT in quotes, --schema, or --export and a folder.');
    }
    if (folder !== undefined && (out !== undefined || format !== 'table')) {
      throw new GraderError('usage', '--export writes JSON lines into its folder, and takes no --out or --format.');
    }
    keepTheHeapSmall();
    const request = { run: options.run, ...terminal.reporting };
    return withClient(options, async (client) => {
      if (folder !== undefined) return client.exportTables(folder, request);
      if (sql === undefined) return terminal.print(formatSchema(await client.querySchema(), format), out);
      return client.streamQuery(sql, (answer) => terminal.print(formatAnswer(answer, format), out), request);
    });
  });
}
