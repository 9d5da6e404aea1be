import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf } from '../../support/command.ts';
import { zipOf } from '../../support/zip.ts';
import { canRunLanguage, programOf, runnerFor, type Texts } from './each-language.ts';

const printing = (expression: string) => programOf.java(`System.out.print(${expression});`);
const trie = (word: string) => `public class Trie { static final String WORD = "${word}"; }`;
const usesTrie = printing('Trie.WORD');

describe.runIf(canRunLanguage('java'))('Java', () => {
  const java = runnerFor('java');

  it.each<[string, Texts]>([
    [
      'drafts, tests and broken files beside it',
      {
        'Boggle.java': usesTrie,
        'Trie.java': trie('right'),
        'Attempt.java': `${printing('"draft"')}\nclass Trie { static String WORD = "draft"; }`,
        'BoggleTest.java': 'import org.junit.Test;\npublic class BoggleTest { @Test void t() { new Boggle(); } }',
        'Broken.java': 'class Broken {{{ "',
        'module-info.java': 'module boggle {}',
      },
    ],
    [
      'packages of its own',
      {
        'Boggle.java': `package edu.usf.game;\nimport words.Trie;\nimport words.*;\n${printing('Trie.WORD + words.End.T')}`,
        'Trie.java': `/* package other; */ package words;\n${trie('righ')}`,
        'End.java': 'package words; public enum End { T { public String toString() { return "t"; } } }',
      },
    ],
    [
      'imports from inside its own classes',
      {
        'Boggle.java': `package game;\nimport static words.Trie.WORD;\nimport words.Trie.Node;\n${printing('WORD + Node.END')}`,
        'Trie.java':
          'package words; class Trie { static String WORD = "ri"; static class Node { static String END = "ght"; } }',
      },
    ],
    [
      'classes in files of other names',
      { 'Boggle.java': usesTrie.replace('Boggle', 'MyGame'), 'trie (1).java': `class First {}\n${trie('right')}` },
    ],
    [
      'its main in another file',
      {
        'Boggle.java': 'class Boggle { static String word() { return "right"; } }',
        'Main.java': printing('Boggle.word()').replace('Boggle', 'Main'),
      },
    ],
    [
      'a byte order mark, and Windows-1252',
      {
        'Boggle.java': `\ufeff${printing('Trie.WORD.equals("é") ? "right" : "wrong"')}`,
        'Trie.java': Buffer.from(`// it\x92s\r\n${trie('\xe9')}`, 'latin1'),
      },
    ],
  ])('runs a program with %s', async (_, files) => {
    expect(await java.prints(files)).toBe('right');
  });

  it("names the student's own file and line in an error", async () => {
    const files = {
      'Boggle.java': usesTrie,
      'parts.java': 'package a;\nclass A {\n}\nclass Trie {\n static int WORD = ""; }',
    };
    expect(await java.compile(files)).toMatchObject({ ok: false, log: expect.stringMatching(/^parts\.java:5: error/) });
  });

  it.each([
    ['no main', 'class Boggle {}', /no method public static void main/],
    ['a misspelt import', `import java.utils.*;\n${printing('1')}`, /java\.utils does not exist/],
    ['a brace too many', `${printing('1')}}`, /Boggle\.java:4: error/],
  ])('refuses a program with %s', async (_, source, log) => {
    expect(await java.compile(source)).toMatchObject({ ok: false, log: expect.stringMatching(log) });
  });

  it('asks the instructor for the jar of a package that is not provided', async () => {
    await expect(java.compile(`import edu.princeton.cs.algs4.In;\n${printing('1')}`)).rejects.toThrow(
      /edu\.princeton\.cs\.algs4, which is not provided.*put its jar in provided\//,
    );
  });

  describe('with a jar', () => {
    const library = (name: string) => `package org.lib; public class ${name} { public static String word = "jar"; }`;
    const provided: Texts = {};
    const withJar = runnerFor('java', { provided });

    it("prefers a student's class to the jar's, in a package or not", async () => {
      const folder = folderOf({ 'Bag.java': library('Bag'), 'Trie.java': library('Trie') });
      execFileSync('javac', ['-J-XX:TieredStopAtLevel=1', 'Bag.java', 'Trie.java'], { cwd: folder });
      const entry = (name: string) => ({ name: `org/lib/${name}`, data: readFileSync(join(folder, name)) });
      provided['lib/lib.jar'] = zipOf([entry('Bag.class'), entry('Trie.class')]);

      for (const [imports, own] of [
        ['import org.lib.*;', 'class Trie { static String word = "own"; }'],
        [
          'import org.lib.Bag; import org.lib.Trie;',
          library('Trie').replace('"jar"', 'Bag.word.replace("jar", "own")'),
        ],
      ]) {
        const files = { 'Boggle.java': `${imports}\n${printing('Bag.word + " " + Trie.word')}`, 'Trie.java': own };
        expect(await withJar.prints(files)).toBe('jar own');
      }
    });
  });

  describe('with a driver', () => {
    const provided = { 'Driver.java': printing('new Boggle().word()').replace('Boggle', 'Driver') };
    const driven = runnerFor('java', { program: { main: 'Driver.java' }, provided });

    it('runs a class that has the wrong name', async () => {
      const source = 'public class Mine { public Mine() {} String word() { return "Mine"; } }';
      expect(await driven.prints(source)).toBe('Mine');
    });
  });
});
