/** Where a runner finds the files that the build made for it. A Lambda brings its own. */
export interface RunnerAssets {
  /** The folder of the worker script, the grammars and the C files. */
  readonly folder: string;
  /** The package that these belong to, for advice on installing what it is missing. */
  readonly packageRoot: string;
}
