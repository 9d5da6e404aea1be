import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultLimits } from '../../assignment/limits.ts';
import { providedFor } from '../../marking/provided-files.ts';
import { compilerLimitsFor } from '../compiler-limits.ts';
import { addToKit } from '../native/kit.ts';
import type { FindTools } from '../native/native-language.ts';
import { javaBuilder } from './java-builder.ts';
import { javaLauncher } from './java-launcher.ts';
import { javacOf } from './javac.ts';
import { findJdk } from './jdk.ts';

export const findJavaTools: FindTools = async (scratch) => {
  const jdk = await findJdk(scratch);
  if (jdk === undefined) return undefined;
  return {
    path: join(jdk.home, 'bin/javac'),
    runtime: jdk.folders,
    async open({ workspace, setup, assets }) {
      const javac = javacOf(jdk, workspace);
      const files = { 'Launcher.java': readFileSync(join(assets.folder, 'Launcher.java')) };
      const limits = compilerLimitsFor(defaultLimits);
      const { output, log } = await javac({ files, roots: Object.keys(files), jars: [], flags: [], limits });
      if (output === undefined) throw new Error(`javac cannot build the runner's own code:\n${log}`);
      const launcherJar = addToKit(workspace, 'launcher.jar', output);
      const jars = providedFor(setup).jars.map((jar, index) => addToKit(workspace, `provided-${index}.jar`, jar));
      return {
        builder: javaBuilder(javac, `javac ${jdk.version}`, jars, setup),
        launcher: javaLauncher({ jdk, launcherJar, jars, flags: [] }),
      };
    },
  };
};
