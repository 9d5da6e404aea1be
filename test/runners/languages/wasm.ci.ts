// Each course needs a runner of its own, and the WebAssembly compiler takes seconds to start.
import { describeInput } from './input.ts';
import { describeSeveralFiles } from './several-files.ts';

describeInput('c', 'wasm');
describeSeveralFiles('c', 'wasm');
