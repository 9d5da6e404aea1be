import { join } from 'node:path';
import type { LanguageId } from '../../assignment/course.ts';
import { type Language, languages } from '../../assignment/languages.ts';
import { limitsWith } from '../../assignment/limits.ts';
import { messageOf } from '../../engine/grader-error.ts';
import { allOf } from '../../engine/wording.ts';
import { examSetup, type Runner, type RunnerSetup } from '../../marking/runner.ts';
import { assembleRunner } from '../assemble-runner.ts';
import type { RunnerAssets } from '../assets.ts';
import { findCTools } from '../c/c-tools.ts';
import { findCppTools } from '../cpp/cpp-tools.ts';
import { findJavaTools } from '../java/java-tools.ts';
import { programInputFor } from '../program-input.ts';
import { findPythonTools } from '../python/python-tools.ts';
import { RunnerUnavailable, SandboxUnavailable } from '../runner-unavailable.ts';
import { buildSupervisor } from './build-supervisor.ts';
import { explained, MachineFault } from './faults/machine-fault.ts';
import { findBubblewrap, findCompiler } from './find-tools.ts';
import { installCommand, namespaceCommand } from './fixes.ts';
import { bubblewrap, noIsolation } from './isolation.ts';
import { makeOpenFolder } from './kit.ts';
import type { FindTools, Tools } from './native-language.ts';
import { nativeSandbox } from './native-sandbox.ts';
import { makeScratch, type Scratch } from './scratch.ts';
import { Supervisors } from './supervisors.ts';

const toolFinders: Readonly<Record<LanguageId, FindTools>> = {
  c: findCTools,
  cpp: findCppTools,
  java: findJavaTools,
  python: findPythonTools,
};

/**
 * The machine's own tools for the course's language, in bubblewrap unless `sandboxed` is false. It has been proven with
 * no flags and the course's default limits. Throws RunnerUnavailable where that fails.
 */
export async function nativeRunner(
  assets: RunnerAssets,
  sandboxed: boolean,
  setup: RunnerSetup = examSetup,
): Promise<Runner> {
  if (process.platform === 'win32') throw new RunnerUnavailable('The native runner does not work on Windows.');
  if (sandboxed && process.platform !== 'linux')
    throw new SandboxUnavailable("The native runner's sandbox needs Linux.");
  const language = languages[setup.course.program.language];
  const scratch = makeScratch();
  try {
    const { tools, cCompiler, bwrap } = await requireTools(language, sandboxed, scratch);
    const supervisor = await buildSupervisor(cCompiler, assets, scratch);
    const kit = makeOpenFolder(join(scratch.path, 'kit'));
    const isolation = bwrap === undefined ? noIsolation(supervisor, kit) : bubblewrap(bwrap, supervisor, kit, tools);
    const workspace = { scratch, kit, isolation, supervisors: new Supervisors() };
    const { builder, launcher } = await tools.open({ workspace, setup, assets });
    const runner = assembleRunner('native', builder, nativeSandbox(workspace, launcher, programInputFor(setup)));
    await runner.prove([], limitsWith({}, setup.course));
    return runner;
  } catch (error) {
    scratch.remove();
    if (error instanceof RunnerUnavailable) throw error;
    // A run keeps its runner for good, so a passing fault must not send it to the other one.
    const fault = explained(error);
    if (fault instanceof MachineFault) throw fault;
    const forWhat = language.id === 'c' ? '' : ` for ${language.name}`;
    const cause = `does not work here${forWhat}. ${messageOf(error)}`;
    if (!sandboxed) throw new RunnerUnavailable(`The native runner ${cause}`);
    throw new SandboxUnavailable(`The bubblewrap sandbox ${cause}`, namespaceCommand());
  }
}

interface Needed {
  readonly tools: Tools;
  /** For the supervisor. */
  readonly cCompiler: string;
  readonly bwrap: string | undefined;
}

async function requireTools(language: Language, sandboxed: boolean, scratch: Scratch): Promise<Needed> {
  const tools = await toolFinders[language.id](scratch);
  const cCompiler = findCompiler(languages.c);
  const bwrap = sandboxed ? findBubblewrap() : undefined;
  const lacksBubblewrap = sandboxed && bwrap === undefined;
  if (tools !== undefined && cCompiler !== undefined && !lacksBubblewrap) return { tools, cCompiler, bwrap };

  const missing = new Set<Language>();
  if (tools === undefined) missing.add(language);
  if (cCompiler === undefined) missing.add(languages.c);
  const absences = [...missing].map(({ compilerDescription }) => `no ${compilerDescription}`);
  if (lacksBubblewrap) absences.push('no sandbox (bubblewrap)');
  const sentences = [`There is ${allOf(absences)} on the PATH.`];
  const passedOver = tools === undefined ? findCompiler(language) : undefined;
  if (passedOver !== undefined) sentences.push(`${passedOver} does not work, or only root can use it.`);
  if (cCompiler === undefined && language.id !== 'c') sentences.push('The runner builds a part of itself from C.');
  const Unavailable = lacksBubblewrap ? SandboxUnavailable : RunnerUnavailable;
  throw new Unavailable(sentences.join(' '), installCommand([...missing], lacksBubblewrap));
}
