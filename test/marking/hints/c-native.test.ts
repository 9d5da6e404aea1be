import { afterAll } from 'vitest';
import { closeSharedRunners } from '../../runners/each-runner.ts';
import { hintsSuite } from './c-hints.ts';

hintsSuite(['native']);

afterAll(closeSharedRunners);
