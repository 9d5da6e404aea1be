import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultLimits } from '../../assignment/limits.ts';
import { providedFor } from '../../marking/provided-files.ts';
import { compilerLimitsFor } from '../compiler-limits.ts';
import { addToKit } from '../native/kit.ts';
import type { FindTools, Opening, Tools } from '../native/native-language.ts';
import { classArchiveOf } from './class-archive.ts';
import { javaBuilder } from './java-builder.ts';
import { javaLauncher } from './java-launcher.ts';
import { javacOf } from './javac.ts';
import { findJdk, type Jdk } from './jdk.ts';

async function open(jdk: Jdk, opening: Opening): ReturnType<Tools['open']> {
  const { workspace, setup, assets } = opening;
  const archive = classArchiveOf(jdk, opening);
  const javac = javacOf(jdk, workspace, archive);
  const files = { 'Launcher.java': readFileSync(join(assets.folder, 'Launcher.java')) };
  const limits = compilerLimitsFor(defaultLimits);
  const { classes, log } = await javac({ files, roots: Object.keys(files), jars: [], flags: [], limits });
  if (classes === undefined) throw new Error(`javac cannot build the runner's own code:\n${log}`);
  for (const [path, bytes] of Object.entries(classes)) addToKit(workspace, path, bytes);
  const jars = providedFor(setup).jars.map((jar, index) => addToKit(workspace, `provided-${index}.jar`, jar));

  // The program's own classes are in its folder, and win over a jar's.
  const classPath = [workspace.isolation.kit, '.', ...jars].join(':');
  return {
    builder: javaBuilder(javac, `javac ${jdk.version}`, jars, setup),
    launcher: javaLauncher(jdk, setup, () => [...archive.flags(), '-classpath', classPath]),
  };
}

export const findJavaTools: FindTools = async (scratch) => {
  const jdk = await findJdk(scratch);
  return jdk && { path: join(jdk.home, 'bin/javac'), runtime: jdk.folders, open: (opening) => open(jdk, opening) };
};
