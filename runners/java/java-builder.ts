import { languageOf } from '../../assignment/languages.ts';
import { providedFor } from '../../marking/provided-files.ts';
import type { RunnerSetup, SourceFiles } from '../../marking/runner.ts';
import type { Builder, BuildSettings } from '../builder.ts';
import { packProgram } from '../native/file-program.ts';
import { providedDoesNotCompile } from '../provided-fault.ts';
import type { CompilerResult } from '../toolchain.ts';
import type { Javac } from './javac.ts';
import { instructorsErrors, requireNothingUnprovided, withTrueFileNames } from './javac-log.ts';
import { type Choice, chooseClasses, classesOf, mainClassOf } from './sources/choose-classes.ts';
import { classNameOf, type JavaFile, readJavaFile } from './sources/java-file.ts';
import { inOnePackage } from './sources/one-package.ts';

function javaFilesOf(files: SourceFiles): JavaFile[] {
  const names = Object.keys(files).filter((name) => /\.java$/i.test(name) && !/^(module|package)-info\./.test(name));
  return names.sort().map((name) => readJavaFile(name, files[name] ?? new Uint8Array()));
}

/** `jars` are the paths of the provided ones. */
export function javaBuilder(javac: Javac, compiler: string, jars: readonly string[], setup: RunnerSetup): Builder {
  const language = languageOf(setup.course);
  const { program } = setup.course;
  const given = providedFor(setup);
  const provided = javaFilesOf(given.sources);
  const compiledClasses = Object.fromEntries(Object.entries(given.data).filter(([path]) => path.endsWith('.class')));
  const jarBytes = given.jars.map((jar) => Buffer.from(jar));
  const isInJar = (packageName: string): boolean =>
    jarBytes.some((jar) => jar.includes(`${packageName.replaceAll('.', '/')}/`));

  async function compile(choice: Choice, own: readonly JavaFile[], settings: BuildSettings): Promise<CompilerResult> {
    const { files, folder } = inOnePackage(choice.classes, [...own, ...provided], isInJar);
    const roots = choice.roots.map((name) => `${folder}${name}.java`);
    const result = await javac({ ...settings, files: { ...compiledClasses, ...files }, roots, jars });
    const log = withTrueFileNames(result.log, choice.classes);
    if (result.classes === undefined) return { ...result, log, output: undefined };
    const mainClass = `${folder.replace('/', '.')}${choice.mainClass}`;
    const start = ['bogglegrader.Launcher', mainClass];
    const ownClasses = [...choice.classes.values()].filter(({ file }) => !provided.includes(file));
    const origins = Object.fromEntries(ownClasses.map(({ name, file }) => [`${name}.java`, file.name]));
    return { log, output: packProgram({ files: result.classes, start, origins }) };
  }

  async function build(files: SourceFiles, settings: BuildSettings): Promise<CompilerResult> {
    const own = javaFilesOf(files);
    const choice = chooseClasses(own, provided, program);
    const result = await compile(choice, own, settings);
    if (result.output === undefined) requireNothingUnprovided(result.log, own, provided, program.file);
    if (result.output === undefined || choice.mainClass !== undefined) return result;
    const error = `${program.file}: error: there is no method public static void main(String[] args)\n`;
    return { log: error + result.log, output: undefined };
  }

  async function checkProvided(settings: BuildSettings): Promise<void> {
    if (provided.length === 0) return;
    const classes = classesOf(provided);
    // Without a student's class, the compiler would otherwise stop before it looks inside methods.
    const flags = [...settings.flags, '-XDshould-stop.ifError=FLOW', '-Xmaxerrs', '10000'];
    const { output, log } = await compile({ classes, roots: [...classes.keys()], mainClass: '' }, [], {
      ...settings,
      flags,
    });
    const errors = output === undefined ? instructorsErrors(log, classNameOf(program.file)) : '';
    if (errors !== '') throw providedDoesNotCompile(errors);
    const driver = provided.find(({ name }) => name === program.main);
    if (driver && mainClassOf(driver) === undefined) throw providedDoesNotCompile(`${driver.name} has no main method.`);
  }

  return {
    language,
    compiler,
    build,
    buildCorrect(settings) {
      const own = javaFilesOf({ [program.file]: Buffer.from(language.correctProgram) });
      return compile(chooseClasses(own, [], { ...program, main: undefined }), own, settings);
    },
    checkProvided,
  };
}
