import { report } from '../../support/exam.ts';
import type { Slip } from './program.ts';

const { abs } = Math;
const bare = (file: string) => file.replaceAll('\n', '');
const sum = (scores: number[]) => scores.reduce((total, score) => total + score, 0);

/** By the part of the mark that should pay for each. Slips under different parts are independent. */
export const slips: Record<string, Record<string, Slip>> = {
  board: {
    'does not print the board': { showBoard: () => '' },
    'prints the title and no board': { showBoard: () => 'Boggle board:\n\n\n' },
    'prints three rows': { showBoard: (rows) => `Boggle board:\n\n${rows.slice(0, 3).join('\n')}\n\n` },
    'does not upper-case the board': { readBoard: bare },
    'swaps rows and columns': {
      readBoard: (file) => [...bare(file)].map((_, at) => bare(file)[4 * (at & 3) + (at >> 2)].toUpperCase()).join(''),
    },
  },
  words: {
    'skips the first word': { readWords: (words) => words.slice(1) },
    'skips the last word': { readWords: (words) => words.slice(0, -1) },
    'skips every second word': { readWords: (words) => words.filter((_, index) => index % 2 === 0) },
    'reads the last word twice': { readWords: (words) => [...words, words.at(-1)] },
    'stops after 10 words': { readWords: (words) => words.slice(0, 10) },
    'stops after 1,000 words': { readWords: (words) => words.slice(0, 1000) },
    'cuts words at 16 letters': { readWords: (words) => words.map((word) => word.slice(0, 16)) },
    "drops each word's last letter": { readWords: (words) => words.map((word) => word.slice(0, -1)) },
    'does not upper-case the words': { wordCase: (word) => word },
    'upper-cases the words only in print': { wordCase: (word) => word, showWord: (word) => word.toUpperCase() },
    'prints the words as typed': { showWord: (_, typed) => typed },
    "prints only a word's first letter": { showWord: (word) => word[0] },
    'prints nothing for an invalid word': { showInvalid: () => '' },
    'prints nothing for a short word': { readWords: (words) => words.filter((word) => word.length >= 3) },
  },
  tracing: {
    'never moves diagonally': { touches: (down, across) => abs(down) + abs(across) <= 1 },
    'never moves up': { touches: (down, across) => down >= 0 && down <= 1 && abs(across) <= 1 },
    'wraps round the sides': { touches: (down, across) => abs(down) <= 1 && abs(across) !== 2 },
    'has no adjacency check': { touches: () => true },
  },
  'no-reuse': { 'has no reuse check': { checksReuse: false } },
  'on-board': { 'passes over a letter that is not on the board': { skipsOffBoard: true } },
  length: {
    'has no length check': { minLength: 1 },
    'accepts two letters': { minLength: 2 },
    'rejects three letters': { minLength: 4 },
  },
  scoring: {
    'gives 4 for seven letters': { score: (length) => [0, 0, 0, 1, 1, 2, 3, 4][length] ?? 11 },
    'gives every word 1': { score: () => 1 },
    'prints no score': { showValid: (word) => `Valid word: ${word}.\n` },
    'scores a word by its length': { score: (length) => length },
  },
  total: {
    'does not print the total': { showTotal: () => '' },
    'keeps the last score': { total: (scores) => scores.at(-1) ?? 0 },
    'starts the total at 1': { total: (scores) => sum(scores) + 1 },
    'keeps the total in a byte': { total: (scores) => sum(scores) % 256 },
  },
  form: {
    'leaves a space after each line': { edit: (text) => text.replace(/(?<=.)\n/g, ' \n') },
    'ends lines with \\r\\n': { edit: (text) => text.replaceAll('\n', '\r\n') },
    'leaves out the last newline': { edit: (text) => text.slice(0, -1) },
    'doubles the blank lines': { edit: (text) => text.replaceAll('\n\n', '\n\n\n') },
    'misspells a verdict': { edit: (text) => text.replaceAll('Invalid', 'Invaild') },
    'prints the total alone': { edit: (text) => text.replace(/Total score: (\d+)\./, '$1') },
    'calls the total a sum': { edit: (text) => text.replace('Total score', 'Sum') },
    'prints a closing prompt': { edit: (text) => `${text}Press any key to continue\n` },
    'prints debugging lines': { edit: (text) => text.replace(/^Valid/gm, 'valid=1\nscore so far 7\nValid') },
  },
  crash: {
    'crashes after the report': { crashesAtEnd: true },
    'crashes on a word of 20 letters': { crashesAt: (word) => word.length >= 20 },
    'crashes at the 101st word': { crashesAt: (_, index) => index === 100 },
  },
};

/** Each garbles the report, or leaves too little evidence of another skill, so it may pay in two parts. */
export const garblingSlips: Record<string, Slip> = {
  'takes each newline for a tile': { readBoard: (file) => file.slice(0, 16).toUpperCase() },
  'takes each newline for a row': { readBoard: (file) => file.replaceAll('\n', '\n\0\0\0').slice(0, 16).toUpperCase() },
  'prints no word': { showValid: (_, score) => `Valid word, score: ${score}.\n`, showInvalid: () => 'Invalid word.\n' },
};

/** Not independent: the first takes away the occasion on which the second would show. */
export const hides = [
  ['cuts words at 16 letters', 'crashes on a word of 20 letters'],
  ["drops each word's last letter", 'crashes on a word of 20 letters'],
  ['passes over a letter that is not on the board', 'does not upper-case the board'],
  ['prints nothing for an invalid word', 'misspells a verdict'],
  ['prints nothing for a short word', 'has no length check'],
  ['prints nothing for a short word', 'accepts two letters'],
  ['stops after 10 words', 'crashes at the 101st word'],
  ['stops after 10 words', 'keeps the total in a byte'],
  ['crashes at the 101st word', 'keeps the total in a byte'],
  ['crashes at the 101st word', 'stops after 1,000 words'],
];

export const boardAlone: Slip = { readWords: () => [], showTotal: () => '' };
export const hardCodedSample: Slip = { edit: () => report };
