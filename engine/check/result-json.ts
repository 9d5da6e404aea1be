import { cellsOf } from '../board.ts';
import { ByteWriter } from '../byte-writer.ts';
import { lineAt, wordAt } from '../read/word-list.ts';
import { scoreOf } from '../score.ts';
import { NOT_LETTERS, reasons, VALID } from '../verdict.ts';
import type { JudgedWords } from './judged-words.ts';

const INVALID_ENDS = reasons.map((reason) => `,"valid":false,"score":0,"reason":"${reason}"}`);

function writeWords(json: ByteWriter, { board, words, verdicts, cells }: JudgedWords): void {
  const places = cellsOf(board);
  const placeTexts: string[] = [];
  for (let index = 0; index < words.count; index++) {
    const start = words.starts[index]!;
    const end = words.starts[index + 1]! - 1;
    const verdict = verdicts[index]!;
    json.ascii(index === 0 ? '[\n    {"word":' : ',\n    {"word":');
    if (verdict === NOT_LETTERS) json.text(JSON.stringify(wordAt(words, index)));
    else {
      json.ascii('"');
      json.capitals(words.text, start, end);
      json.ascii('"');
    }
    json.ascii(',"line":');
    json.ascii(String(lineAt(words, index)));
    if (verdict !== VALID) {
      json.ascii(INVALID_ENDS[verdict]!);
      continue;
    }
    json.ascii(',"valid":true,"score":');
    json.ascii(String(scoreOf(end - start)));
    json.ascii(',"cells":[');
    for (let at = start; at < end; at++) {
      const cell = cells[at]!;
      if (at > start && cell === cells[at - 1]) continue;
      if (at > start) json.ascii(',');
      placeTexts[cell] ??= `[${places[cell]![0]},${places[cell]![1]}]`;
      json.ascii(placeTexts[cell]);
    }
    json.ascii(']}');
  }
  json.ascii('\n  ]');
}

/** JSON with a field a line and a word a line. `judged` stands in for the field `words`, which is never built. */
export function writeJson(fields: object, judged?: JudgedWords): Uint8Array {
  const json = new ByteWriter(512 + (judged ? 80 * judged.words.count + 7 * judged.words.text.length : 0));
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
