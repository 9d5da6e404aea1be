/** The Linux package managers for which `doctor` can give a command. */
export type Installer = 'apt-get' | 'dnf' | 'pacman' | 'zypper' | 'apk';

/** A language that students may answer in. What cannot be said as data is in its folder under runners/. */
export interface Language {
  readonly id: 'c';
  /** What the student's program must be called. */
  readonly mainFile: string;
  /** The commands that can compile it, best first. */
  readonly compilers: readonly string[];
  /** What a message calls them. */
  readonly compilerDescription: string;
  /** What to install on a machine that has none of them. */
  readonly packages: Readonly<Record<Installer, string>>;
  /** Prints the line "ok". Where this fails too, a failure is no student's fault. */
  readonly correctProgram: string;
}

export const languages = {
  c: {
    id: 'c',
    mainFile: 'boggle.c',
    compilers: ['gcc', 'clang', 'cc'],
    compilerDescription: 'C compiler (gcc or clang)',
    packages: { 'apt-get': 'gcc libc6-dev', dnf: 'gcc', pacman: 'gcc', zypper: 'gcc', apk: 'build-base' },
    correctProgram: '#include <stdio.h>\nint main(void) { return puts("ok") < 0; }\n',
  },
} as const satisfies Record<string, Language>;
