import type { Course, LanguageId } from './course.ts';
import { programFiles } from './resolve-course.ts';

/** The Linux package managers for which `doctor` can give a command. */
export type Installer = 'apt-get' | 'dnf' | 'pacman' | 'zypper' | 'apk';

/** A language that students may answer in. What cannot be said as data is in its folder under runners/. */
export interface Language {
  readonly id: LanguageId;
  /** What a message calls it. */
  readonly name: string;
  /** What the student's program must be called. */
  readonly mainFile: string;
  /** The names of its source files, headers included. */
  readonly sourceFile: RegExp;
  /** The commands that can compile it, best first. */
  readonly compilers: readonly string[];
  /** What a message calls them. */
  readonly compilerDescription: string;
  /** What to install on a machine that has none of them. */
  readonly packages: Readonly<Record<Installer, string>>;
  /** The command that installs one on macOS. */
  readonly installOnMac: string;
  /** Prints the line "ok". Where this fails too, a failure is no student's fault. */
  readonly correctProgram: string;
}

export const languages: Readonly<Record<LanguageId, Language>> = {
  c: {
    id: 'c',
    name: 'C',
    mainFile: programFiles.c.usual,
    sourceFile: /\.[ch]$/i,
    compilers: ['gcc', 'clang', 'cc'],
    compilerDescription: 'C compiler (gcc or clang)',
    packages: { 'apt-get': 'gcc libc6-dev', dnf: 'gcc', pacman: 'gcc', zypper: 'gcc', apk: 'build-base' },
    installOnMac: 'xcode-select --install',
    correctProgram: '#include <stdio.h>\nint main(void) { return puts("ok") < 0; }\n',
  },
  cpp: {
    id: 'cpp',
    name: 'C++',
    mainFile: programFiles.cpp.usual,
    sourceFile: /\.(cpp|cc|cxx|h|hpp|hh|hxx|tpp)$/i,
    compilers: ['g++', 'clang++', 'c++'],
    compilerDescription: 'C++ compiler (g++ or clang++)',
    packages: { 'apt-get': 'g++', dnf: 'gcc-c++', pacman: 'gcc', zypper: 'gcc-c++', apk: 'build-base' },
    installOnMac: 'xcode-select --install',
    correctProgram: '#include <cstdio>\n#include <new>\nint main() { delete new int; return std::puts("ok") < 0; }\n',
  },
  java: {
    id: 'java',
    name: 'Java',
    mainFile: programFiles.java.usual,
    sourceFile: /\.java$/i,
    compilers: ['javac'],
    compilerDescription: 'JDK (javac)',
    packages: {
      'apt-get': 'default-jdk-headless',
      dnf: 'java-devel',
      pacman: 'jdk-openjdk',
      zypper: 'java-devel',
      apk: 'openjdk17-jdk',
    },
    installOnMac: 'brew install --cask temurin',
    correctProgram: 'class Correct { public static void main(String[] args) { System.out.println("ok"); } }\n',
  },
  python: {
    id: 'python',
    name: 'Python',
    mainFile: programFiles.python.usual,
    sourceFile: /\.py$/i,
    compilers: ['python3'],
    compilerDescription: 'Python 3 (python3)',
    packages: { 'apt-get': 'python3', dnf: 'python3', pacman: 'python', zypper: 'python3', apk: 'python3' },
    installOnMac: 'xcode-select --install',
    correctProgram: 'print("ok")\n',
  },
};

/** The course's language, with the name that the course gives the program. */
export const languageOf = ({ program }: Course): Language => ({
  ...languages[program.language],
  mainFile: program.file,
});
