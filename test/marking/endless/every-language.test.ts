import { describe, expect, it } from 'vitest';
import { limitsWith } from '../../../assignment/limits.ts';
import { resolveCourse } from '../../../assignment/resolve-course.ts';
import { defaultSettings } from '../../../assignment/settings.ts';
import { tryProgram } from '../../../marking/try-program.ts';
import { canRunLanguage, programOf, runnerFor } from '../../runners/languages/each-language.ts';
import { smallCase } from '../exam.ts';

const cases = ['LAP', 'LAPS', 'ACTOR', 'LAP MADE'].map((words) => smallCase(words, 'bsPL IhAm rceD nOTf', words));

/** Each prints "so far", and then hangs if the first word starts with L. All are model-written. */
const hangs = {
  cpp: `cout << "so far"; if (fgetc(fopen("words.txt", "r")) == 'L') for (;;);`,
  java: `System.out.print("so far"); if (new FileReader("words.txt").read() == 'L') for (;;);`,
  python: `print("so far", end="")\nfirst = open("words.txt").read(1)\nwhile first == "L": pass`,
};

for (const [language, body] of Object.entries(hangs)) {
  describe.runIf(canRunLanguage(language))(language, () => {
    const { open } = runnerFor(language);

    it('keeps its output where it is stopped early, and its result where it ends', async () => {
      const course = resolveCourse({ program: { language } });
      const settings = { ...defaultSettings, scheme: 'skills', course, limits: limitsWith({ cpuSeconds: 3 }, course) };
      const files = { [course.program.file]: Buffer.from(programOf[language](body)) };
      const attempts = [...(await tryProgram(await open(), files, { cases, settings })).attempts.values()];
      expect(attempts.map(({ ending }) => ending)).toEqual([
        { kind: 'timeout' },
        { kind: 'timeout', stoppedEarly: true },
        { kind: 'exited', code: 0 },
        { kind: 'timeout' },
      ]);
      expect(attempts.map(({ printed }) => Buffer.from(printed).toString())).toEqual(Array(4).fill('so far'));
    });
  });
}
