import { languages } from '../../assignment/languages.ts';
import { callsSignalSender } from '../native/faults/whose-crash.ts';
import { ask, findCompiler } from '../native/find-tools.ts';
import type { FindTools, Launcher } from '../native/native-language.ts';
import { nativeToolchain } from '../native/native-toolchain.ts';
import { cBuilder } from './c-builder.ts';
import { cDialect } from './dialect.ts';
import { nativeCCompiler } from './native-compiler.ts';

export const launchMachineCode: Launcher = (program, limits) => ({
  command: (path) => [path],
  limits,
  treatment: {},
  maySendSignals: () => callsSignalSender(program),
  endingOf: ({ ending }) => ending,
});

export const findCTools: FindTools = async (scratch) => {
  const path = findCompiler(languages.c);
  if (path === undefined) return undefined;
  return {
    path,
    async open({ workspace, setup, assets }) {
      const compiler = await nativeCCompiler(path, cDialect, (flag) => ask(scratch, path, flag));
      return { builder: cBuilder(nativeToolchain(compiler, workspace), setup, assets), launcher: launchMachineCode };
    },
  };
};
