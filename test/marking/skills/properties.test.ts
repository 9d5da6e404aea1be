import { expect, it } from 'vitest';
import { seededRandom, shuffle } from '../../../engine/index.ts';
import { modelAttempt } from '../../../marking/cases/audit/mistake-costs.ts';
import { theExam } from '../../../marking/cases/case.ts';
import { prepareCase } from '../../../marking/cases/prepared-case.ts';
import { mistakesOf } from '../../../marking/mistakes/known-mistakes.ts';
import { behaviourWith } from '../../../marking/mistakes/mistake.ts';
import { firstWordMistakes } from '../../../marking/mistakes/reading-mistakes.ts';
import { sized } from '../../support/size.ts';
import { exited, skillsExamOf } from '../exam.ts';
import { markerOn } from './program.ts';
import { boardAlone, garblingSlips, hardCodedSample, hides, slips } from './slips.ts';

const { knownMistakes } = mistakesOf(theExam);

const exams = Array.from({ length: sized(3, 30) }, (_, seed) => skillsExamOf(seed + 1).map(prepareCase));
const markers = exams.map((cases) => markerOn(cases));
const [cases] = exams;
const [marker] = markers;
const mistakes = knownMistakes.filter(({ id }) => id !== 'no-backtracking');
const modelled = (made, testCase) => modelAttempt(behaviourWith(made), testCase);
const spreadOf = (marks: number[]) => Math.max(...marks) - Math.min(...marks);

it('gives 100 to a faultless program, and to none with a known mistake', () => {
  expect(markers.map((each) => each.ofSlip({}).points)).toEqual(markers.map(() => 100));
  for (const mistake of mistakes) {
    const { points } = marker.ofAttempts(cases.map((testCase) => modelled([mistake], testCase)));
    expect(points, mistake.does).toBeLessThan(100);
  }
});

it('charges a model of a mistake what it charges a program that makes it', () => {
  const skipsFirstWord = marker.ofAttempts(cases.map((testCase) => modelled(firstWordMistakes, testCase)));
  expect(skipsFirstWord.points).toBe(marker.ofSlip(slips.words['skips the first word']).points);
});

it('gives 100 to no output with one character added, changed or removed', () => {
  const random = seededRandom(1);
  const below = (count: number) => Math.floor(random() * count);
  for (let round = 0; round < sized(300, 2000); round++) {
    const texts = cases.map(({ report }) => Buffer.from(report).toString());
    const index = below(texts.length);
    const right = texts[index];
    const at = below(right.length);
    const edited = right.slice(0, at) + ['', ' ', '\n', 'A', 'a', '7', '.'][below(7)] + right.slice(at + below(2));
    const { points } = marker.ofAttempts(texts.with(index, edited).map(exited));
    expect(points === 100, edited.slice(Math.max(0, at - 30), at + 30)).toBe(edited === right);
  }
});

it('never raises a mark for one more independent mistake', () => {
  const random = seededRandom(1);
  for (let round = 0; round < sized(80, 1500); round++) {
    const { ofSlip } = markers[round % markers.length];
    const chosen = shuffle(Object.values(slips), random).map((some) => shuffle(Object.entries(some), random)[0]);
    let program = {};
    let before = 100;
    const names: string[] = [];
    for (const [name, slip] of chosen.slice(0, 4)) {
      program = { ...program, ...slip };
      names.push(name);
      if (hides.some((pair) => pair.every((each) => names.includes(each)))) break;
      const { points } = ofSlip(program);
      expect.soft(points, names.join('; ')).toBeLessThanOrEqual(before);
      before = points;
    }
  }
});

it('gives 75 or more, and less than 100, for a slip that garbles the report', () => {
  for (const [name, slip] of Object.entries(garblingSlips)) {
    const marks = markers.map(({ ofSlip }) => ofSlip(slip).points);
    expect(Math.min(...marks), name).toBeGreaterThanOrEqual(75);
    expect(Math.max(...marks), name).toBeLessThan(100);
  }
});

it('moves no mark by more than 5 with another seed of cases', () => {
  const others = { boardAlone, hardCodedSample, allValid: { verdict: () => true }, ...garblingSlips };
  for (const [name, slip] of [...Object.values(slips), others].flatMap(Object.entries)) {
    expect.soft(spreadOf(markers.map(({ ofSlip }) => ofSlip(slip).points)), name).toBeLessThanOrEqual(5);
  }
  for (const mistake of mistakes) {
    const marks = exams.map((exam, index) => markers[index].ofAttempts(exam.map((each) => modelled([mistake], each))));
    expect.soft(spreadOf(marks.map(({ points }) => points)), mistake.does).toBeLessThanOrEqual(5);
  }
});
