// Every runner is held to the same suites. They are one test file so that they can share runners: the WebAssembly
// compiler takes seconds to warm up. To run one suite, name it: `vitest run test/runners -t endings`.
import { afterAll } from 'vitest';
import { closeSharedRunners } from './each-runner.ts';
import './suites/compiling.ts';
import './suites/source-violations.ts';
import './suites/files.ts';
import './suites/endings.ts';
import './suites/last-output.ts';
import './suites/differences.ts';
import './suites/containment.ts';
import './suites/suspending.ts';
import './suites/closing.ts';

afterAll(closeSharedRunners);
