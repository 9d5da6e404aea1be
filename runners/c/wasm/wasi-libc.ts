// What clang and its linker need in order to build against WASI's C library.
import { clangFlags } from '../dialect.ts';

/** The parts of POSIX that the library imitates only when asked. */
const emulated = ['process-clocks', 'signal', 'getpid', 'mman'];

export const compileFlags: readonly string[] = [
  ...clangFlags,
  '-Qunused-arguments', // An instructor's flags may include some for the linker, such as -lm.
  '-DL_tmpnam=20', // For the `tmpnam` in wasm-support.c.
  ...emulated.map((part) => `-D_WASI_EMULATED_${part.toUpperCase().replace('-', '_')}`),
];

const libraryFolder = '/usr/lib/wasm32-wasip1';

export const libraryFlags: readonly string[] = [
  `${libraryFolder}/crt1-reactor.o`, // Start-up code that leaves the call to `main` to the sandbox.
  `-L${libraryFolder}`,
  '-lc-printscan-long-double',
  '-lc',
  ...emulated.map((part) => `-lwasi-emulated-${part}`),
  '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a',
  '--entry=_initialize',
  '--wrap=fopen', // See wasm-support.c.
];

/** clang gives `main` the second name where it has the usual two parameters. */
export const mainNames: readonly string[] = ['main', '__main_argc_argv'];
