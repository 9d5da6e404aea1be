import { type Cell, cellsOf } from '../board.ts';
import { ByteWriter } from '../byte-writer.ts';
import { lineAt, wordAt } from '../read/word-list.ts';
import { NOT_LETTERS, reasons, VALID } from '../verdict.ts';
import type { JudgedWords } from './judged-words.ts';

/** By a reason's code: the end of an invalid word's object. */
const INVALID_ENDINGS = reasons.map((reason) => `,"valid":false,"score":0,"reason":"${reason}"}`);

// Generous sizes in bytes, so that the buffer seldom has to grow.
const ROOM_FOR_FIELDS = 512;
const ROOM_PER_WORD = 80;
const ROOM_PER_LETTER = 7;

const cellJson = ([row, column]: Cell): string => `[${row},${column}]`;

function writeWords(json: ByteWriter, { board, rules, words, verdicts, cells }: JudgedWords): void {
  const boardCells = cellsOf(board);
  const jsonByCell: string[] = [];

  function writeTrace(start: number, end: number): void {
    for (let at = start; at < end; at++) {
      const cell = cells[at]!;
      const isRestOfQu = at > start && cell === cells[at - 1];
      if (isRestOfQu) continue;
      if (at > start) json.ascii(',');
      jsonByCell[cell] ??= cellJson(boardCells[cell]!);
      json.ascii(jsonByCell[cell]);
    }
  }

  for (let index = 0; index < words.count; index++) {
    const start = words.starts[index]!;
    const end = words.starts[index + 1]! - 1;
    const verdict = verdicts[index]!;
    json.ascii(index === 0 ? '[\n    {"word":' : ',\n    {"word":');
    if (verdict === NOT_LETTERS) {
      json.text(JSON.stringify(wordAt(words, index)));
    } else {
      json.ascii('"');
      json.capitals(words.text, start, end);
      json.ascii('"');
    }
    json.ascii(',"line":');
    json.ascii(String(lineAt(words, index)));
    if (verdict === VALID) {
      json.ascii(',"valid":true,"score":');
      json.ascii(String(rules.scoreOf(end - start)));
      json.ascii(',"cells":[');
      writeTrace(start, end);
      json.ascii(']}');
    } else {
      json.ascii(INVALID_ENDINGS[verdict]!);
    }
  }
  json.ascii('\n  ]');
}

const roomForWords = ({ words }: JudgedWords): number =>
  ROOM_PER_WORD * words.count + ROOM_PER_LETTER * words.text.length;

/** JSON with a line for each field and for each word. `judged` stands in for the field `words`, which is never built. */
export function writeJson(fields: object, judged?: JudgedWords): Uint8Array {
  const json = new ByteWriter(ROOM_FOR_FIELDS + (judged ? roomForWords(judged) : 0));
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    json.ascii(json.length === 0 ? '{\n  ' : ',\n  ');
    json.text(`${JSON.stringify(name)}: `);
    if (name === 'words' && judged) writeWords(json, judged);
    else json.text(JSON.stringify(value));
  }
  json.ascii('\n}\n');
  return json.finish();
}
