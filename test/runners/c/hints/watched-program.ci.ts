import { testWatchedProgram } from './watched-program.ts';

testWatchedProgram(['wasm']);
