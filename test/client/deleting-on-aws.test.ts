import { afterAll } from 'vitest';
import { startEmulator } from '../../emulator/emulator.ts';
import { deletingOnAws } from './deleting-on-aws.ts';

const emulator = await startEmulator({ consumers: { grade: { concurrency: 0 } } });
afterAll(() => emulator.stop());

deletingOnAws(emulator.servers.endpoint, emulator.environment, false);
