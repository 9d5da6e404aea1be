// Files are stored without their folders, and a driver knows no student's package. So every class is moved into one
// package, and into a file of its own name, where the compiler finds it only if it is needed.
import type { SourceFiles } from '../../../marking/runner.ts';
import type { ChosenClass } from './choose-classes.ts';
import { type JavaFile, lineEndsIn, replaceInCode } from './java-file.ts';

export interface Arranged {
  /** By path. */
  readonly files: SourceFiles;
  /** What goes before a class's name in its path: empty, or a folder with its slash. */
  readonly folder: string;
}

/** Nothing can be imported from inside a class of the unnamed package. Where that is done, this package is used. */
const namedPackage = 'program';

/** A package line, an import, or a name with dots. */
const references =
  /\b(?:(package|import)\s+(static\s+)?([^.;{}\s]+(?:\s*\.\s*[^.;{}\s]+)*)\s*;|(?<![.$])[\w$]+(?:\.[\w$]+)+)/g;

interface OwnName {
  readonly packageName: string;
  /** What follows the package: a class and its members, or a star. */
  readonly rest: string;
}

/** `everyFile` has also the files that are left out, or that provided ones replace. */
export function inOnePackage(
  classes: ReadonlyMap<string, ChosenClass>,
  everyFile: readonly JavaFile[],
  isInJar: (packageName: string) => boolean,
): Arranged {
  const packages = new Set(everyFile.map(({ packageName }) => packageName).filter(Boolean));

  function asOwnName(dotted: string): OwnName | undefined {
    for (const packageName of packages) {
      if (!dotted.startsWith(`${packageName}.`)) continue;
      const rest = dotted.slice(packageName.length + 1);
      const chosen = classes.get(rest.split('.')[0] ?? '');
      const isOwn = isInJar(packageName) ? chosen?.file.packageName === packageName : chosen || rest === '*';
      if (isOwn) return { packageName, rest };
    }
    return undefined;
  }

  const importsFromInside = ([, keyword, , name = '']: RegExpExecArray): boolean =>
    keyword === 'import' && (asOwnName(name.replace(/\s/g, ''))?.rest.includes('.') ?? false);
  const needsName = [...classes.values()].some(({ file }) =>
    [...file.code.matchAll(references)].some(importsFromInside),
  );
  const prefix = needsName ? `${namedPackage}.` : '';

  function moved([whole, keyword, isStatic = '', name = whole]: RegExpExecArray): string | undefined {
    const dotted = name.replace(/\s/g, '');
    // A class that was written as part of a jar's package uses its neighbours there without importing them.
    if (keyword === 'package') return isInJar(dotted) ? `import ${dotted}.*;` : '';
    const own = asOwnName(dotted);
    if (own === undefined) return undefined;
    if (keyword === undefined) return prefix + own.rest;
    return own.rest.includes('.') ? `import ${isStatic.trim()} ${prefix}${own.rest};` : '';
  }

  const folder = needsName ? `${namedPackage}/` : '';
  const head = needsName ? `package ${namedPackage}; ` : '';
  const files = [...classes.values()].map((chosen) => {
    const alone = { text: partOf(chosen.file.text, chosen), code: partOf(chosen.file.code, chosen) };
    return [`${folder}${chosen.name}.java`, Buffer.from(head + replaceInCode(alone, references, moved))];
  });
  return { files: Object.fromEntries(files), folder };
}

/** The imports and one class, on the lines where they were. */
function partOf(text: string, { file, start, end }: ChosenClass): string {
  return text.slice(0, file.headEnd) + lineEndsIn(text.slice(file.headEnd, start)) + text.slice(start, end);
}
