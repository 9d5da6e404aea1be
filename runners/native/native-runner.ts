import type { Language } from '../../assignment/languages.ts';
import { messageOf } from '../../engine/grader-error.ts';
import { allOf } from '../../engine/wording.ts';
import type { Runner } from '../../marking/runner.ts';
import { assembleRunner } from '../assemble-runner.ts';
import type { RunnerAssets } from '../assets.ts';
import { cSupport } from '../c/c-support.ts';
import { prove } from '../fair-failures.ts';
import { RunnerUnavailable } from '../runner-unavailable.ts';
import { explained, MachineFault } from './faults/machine-fault.ts';
import { findBubblewrap, findCompiler } from './find-tools.ts';
import { installCommand, namespaceCommand, type Tool } from './fixes.ts';
import { bubblewrap, noIsolation } from './isolation.ts';
import { nativeSandbox } from './native-sandbox.ts';
import { nativeToolchain } from './native-toolchain.ts';
import { prepareCompiler } from './prepare-compiler.ts';
import { makeScratch } from './scratch.ts';
import { Supervisors } from './supervisors.ts';

/**
 * The machine's own compiler, in bubblewrap unless `sandboxed` is false. It has been proven with no flags and the
 * default limits. Throws RunnerUnavailable where that fails.
 */
export async function nativeRunner(assets: RunnerAssets, sandboxed: boolean): Promise<Runner> {
  const support = cSupport(assets);
  const { compilerPath, bwrap } = requireTools(support.language, sandboxed);
  const scratch = makeScratch();
  try {
    const { compiler, supervisor } = await prepareCompiler(compilerPath, assets, scratch.path);
    const isolation = bwrap === undefined ? noIsolation(supervisor) : bubblewrap(bwrap, supervisor, compilerPath);
    const workspace = { scratch, isolation, supervisors: new Supervisors() };
    const runner = assembleRunner('native', support, nativeToolchain(compiler, workspace), nativeSandbox(workspace));
    await prove(runner);
    return runner;
  } catch (error) {
    scratch.remove();
    if (error instanceof RunnerUnavailable) throw error;
    // A run keeps its runner for good, so a passing fault must not send it to the other one.
    const fault = explained(error);
    if (fault instanceof MachineFault) throw fault;
    if (!sandboxed) throw new RunnerUnavailable(`The native runner does not work here. ${messageOf(error)}`);
    throw new RunnerUnavailable(`The bubblewrap sandbox does not work here. ${messageOf(error)}`, namespaceCommand());
  }
}

function requireTools(language: Language, sandboxed: boolean): { compilerPath: string; bwrap: string | undefined } {
  if (process.platform === 'win32') throw new RunnerUnavailable('The native runner does not work on Windows.');
  if (sandboxed && process.platform !== 'linux') {
    throw new RunnerUnavailable("The native runner's sandbox needs Linux.");
  }
  const compilerPath = findCompiler(language);
  const bwrap = sandboxed ? findBubblewrap() : undefined;
  const missing: Tool[] = [];
  if (compilerPath === undefined) missing.push('compiler');
  if (sandboxed && bwrap === undefined) missing.push('bubblewrap');
  if (compilerPath !== undefined && missing.length === 0) return { compilerPath, bwrap };

  const absences: Record<Tool, string> = {
    compiler: `no ${language.compilerDescription}`,
    bubblewrap: 'no sandbox (bubblewrap)',
  };
  const reason = `There is ${allOf(missing.map((tool) => absences[tool]))} on the PATH.`;
  throw new RunnerUnavailable(reason, installCommand(language, missing));
}
