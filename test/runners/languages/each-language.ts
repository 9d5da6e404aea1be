import { spawnSync } from 'node:child_process';
import { afterAll } from 'vitest';
import type { LanguageId } from '../../../assignment/course.ts';
import type { CourseSettings } from '../../../assignment/course-schema.ts';
import { languages } from '../../../assignment/languages.ts';
import { type Limits, limitsWith } from '../../../assignment/limits.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { runnerAssets } from '../../../client/assets.ts';
import type { Pair } from '../../../marking/runner.ts';
import { chooseRunner } from '../../../runners/choose-runner.ts';
import { needs } from '../../support/needs.ts';
import { canRun, type Kind, kinds, pair } from '../each-runner.ts';

/** Whether this machine can run a language, with a notice where it cannot. */
export function canRunLanguage(language: LanguageId, kind: Kind = 'native') {
  if (!canRun(kind)) return false;
  if (language === 'c') return true;
  const [command] = languages[language].compilers;
  return needs(command, spawnSync(command, [language === 'java' ? '-version' : '--version']).status === 0);
}

export type Texts = Record<string, string | Uint8Array>;

export interface Setting extends CourseSettings {
  provided?: Texts;
  dictionary?: string;
  kind?: Kind;
}

const providedFile = ([file, content]: [string, string | Uint8Array]) =>
  typeof content === 'string'
    ? { file, source: content }
    : { file, source: '', base64: Buffer.from(content).toString('base64') };

/** A runner for a course. It starts when it is first used, and is closed after the suite that declares it. */
export function runnerFor(
  language: LanguageId,
  { provided = {}, dictionary, kind = 'native', ...given }: Setting = {},
) {
  const course = resolveCourse({ ...given, program: { language, ...given.program } });
  let opening: ReturnType<typeof chooseRunner> | undefined;
  const open = () => {
    const setup = { course, provided: Object.entries(provided).map(providedFile), dictionary };
    opening ??= chooseRunner(runnerAssets(), kinds[kind].options, setup);
    return opening;
  };
  afterAll(async () => (await opening)?.close());

  /** One text is the program itself. */
  async function compile(texts: string | Texts) {
    const named = typeof texts === 'string' ? { [course.program.file]: texts } : texts;
    const files = Object.fromEntries(Object.entries(named).map(([name, text]) => [name, Buffer.from(text)]));
    return (await open()).compile(files, [], limitsWith({}, course));
  }

  async function runEach(texts: string | Texts, pairs: Pair[], limits: Partial<Limits> = {}) {
    const compiled = await compile(texts);
    if (!compiled.ok) throw new Error(compiled.log);
    const attempts = await (await open()).run(compiled.program, pairs, limitsWith(limits, course));
    return attempts.map(({ printed, ending }) => ({ text: Buffer.from(printed).toString(), ending }));
  }

  const run = async (texts: string | Texts, limits?: Partial<Limits>) => (await runEach(texts, [pair], limits))[0];
  return {
    open,
    compile,
    run,
    runEach,
    prints: async (texts: string | Texts) => (await run(texts)).text,
    checkProvided: async () => (await open()).checkProvided([], limitsWith({}, course)),
  };
}

/** A whole program, from the statements of its main. */
export const programOf: Record<LanguageId, (body: string) => string> = {
  c: (body) => `#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) { ${body} }\n`,
  cpp: (body) =>
    `#include <iostream>\n#include <vector>\nusing namespace std;\nint main(int argc, char **argv) { ${body} }\n`,
  java: (body) =>
    `import java.io.*;\nimport java.util.*;\npublic class Boggle { public static void main(String[] args) throws Exception { ${body} } }\n`,
  python: (body) => `import os, sys\n${body}\n`,
};
