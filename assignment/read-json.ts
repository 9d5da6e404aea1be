import { inputError, messageOf } from '../engine/grader-error.ts';

/** JSON that a person typed. A fault is named with its line, and so is a key that would silently replace another. */
export function readJson(text: string, file: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw inputError(file, faultyLine(text), `this is not JSON: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
  refuseRepeatedKey(text, file);
  return value;
}

/** Node gives no position for some faults. So this halves its way to the fewest lines that already hold the fault. */
function faultyLine(text: string): number {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  let first = 1;
  let last = lines.length;
  while (first < last) {
    const middle = Math.floor((first + last) / 2);
    if (holdsFault(`${lines.slice(0, middle).join('\n')}\n`)) last = middle;
    else first = middle + 1;
  }
  return first;
}

/** Stopping short is no fault here. */
function holdsFault(start: string): boolean {
  try {
    JSON.parse(start);
    return false;
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    return position === undefined ? !messageOf(error).startsWith('Unexpected end') : Number(position) < start.length;
  }
}

/** A brace or a string. A key also has the plain value that follows it, if one does. */
const TOKEN = /[{}]|(?<key>"(?:[^"\\]|\\.)*")(?<colon>\s*:\s*(?=(?<plain>"(?:[^"\\]|\\.)*"|[\w.+-]+)|))?/g;

/** `text` is valid JSON. */
function refuseRepeatedKey(text: string, file: string): void {
  const openObjects: Map<string, string | undefined>[] = [];
  for (const { 0: token, index, groups: { key = '', colon, plain } = {} } of text.matchAll(TOKEN)) {
    if (token === '{') openObjects.push(new Map());
    if (token === '}') openObjects.pop();
    const values = openObjects.at(-1);
    if (colon === undefined || !values) continue;
    const saysTheSame = plain !== undefined && values.get(key) === plain;
    if (values.has(key) && !saysTheSame) {
      throw inputError(file, text.slice(0, index).split(/\r\n?|\n/).length, `${key} is set twice. Keep one.`);
    }
    values.set(key, plain);
  }
}
