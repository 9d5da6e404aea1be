import { afterAll } from 'vitest';
import { closeSharedRunners } from '../../runners/each-runner.ts';
import { mendingSuite } from './slips.ts';

mendingSuite(['wasm']);

afterAll(closeSharedRunners);
