// Changes single settings in the text of a YAML file. The document says where each lies, and only that text is
// replaced: writing the whole document out again would move the comments and the indentation of every other line.
import { isAlias, isMap, isScalar, Lexer, type Node, type Pair, parseDocument, visit, type YAMLMap } from 'yaml';
import { type Change, isGroup, type Path, type Values, valueAt, withChange } from '../values.ts';

const parse = (text: string) => parseDocument(text, { stringKeys: true });

/** `text` can be read, and its lines end in `\n`. */
export const editYaml = (text: string, changes: readonly Change[]): string => changes.reduce(withOneChange, text);

function withOneChange(text: string, change: Change): string {
  const document = parse(text);
  const wanted = withChange(document.toJS() ?? {}, change);
  const path = change.value === undefined ? outermostGone(wanted, change.path) : change.path;
  const edited = isMap<Node, Node>(document.contents)
    ? editMap(text, document.contents, { path, value: change.value })
    : withLinesAt(text, text.length, blockLines(change, ''));
  // Anchors and the rarer kinds of YAML are beyond an edit in place.
  return says(edited, wanted) ? edited : rewritten(text, { path, value: change.value });
}

const outermostGone = (wanted: Values, path: Path): Path =>
  path.slice(0, 1 + path.findIndex((_, index) => valueAt(wanted, path.slice(0, index + 1)) === undefined));

function says(text: string, wanted: Values): boolean {
  const document = parse(text);
  if (document.errors.length + document.warnings.length > 0) return false;
  try {
    return JSON.stringify(document.toJS() ?? {}) === JSON.stringify(wanted);
  } catch {
    return false; // An alias has lost its anchor.
  }
}

function rewritten(text: string, { path, value }: Change): string {
  const document = parse(text);
  const original = parse(text);
  const aliased: unknown[] = [];
  visit(original, { Alias: (_, alias) => void aliased.push(alias.toJS(original)) });
  visit(document, (_, node) => (isAlias(node) ? document.createNode(aliased.shift()) : undefined));
  if (!isMap(document.contents)) Object.assign(document, { contents: document.createNode({}) });
  if (value === undefined) document.deleteIn(path);
  else document.setIn(path, document.createNode(value));
  return document.toString({ lineWidth: 0 });
}

type Entry = Pair<Node, Node | null>;

const startOf = (node: Node | null): number => node?.range?.[0] ?? 0;
const lineStart = (text: string, offset: number): number => text.slice(0, offset).lastIndexOf('\n') + 1;
const lineEnd = (text: string, offset: number): number => `${text}\n`.indexOf('\n', offset) + 1;
const indentOf = (text: string, { key }: Entry): string => ' '.repeat(startOf(key) - lineStart(text, startOf(key)));

/** A list or a table that takes several lines includes its last line's end, and this does not. */
const endOf = (text: string, { key, value }: Entry): number =>
  text.slice(0, (value ?? key).range?.[1]).trimEnd().length;

function editMap(text: string, map: YAMLMap<Node, Node | null>, { path, value }: Change): string {
  const entry = map.items.find(({ key }) => isScalar(key) && key.value === path[0]);
  if (!entry) return value === undefined ? text : withNewEntry(text, map, { path, value });
  if (path.length > 1 && isMap<Node, Node>(entry.value)) {
    return editMap(text, entry.value, { path: path.slice(1), value });
  }
  if (value === undefined) return withoutEntry(text, map, entry);

  const colon = text.indexOf(':', entry.key.range?.[1]) + 1;
  const isOnKeysLine = startOf(entry.value) < lineEnd(text, colon);
  const start = isOnKeysLine ? startOf(entry.value) : colon;
  const end = endOf(text, entry);
  const edited = `${text.slice(0, start)}${isOnKeysLine ? '' : ' '}${inFlow(value)}${text.slice(end)}`;
  return withLinesAt(edited, lineEnd(edited, start), commentsIn(text.slice(start, end), indentOf(text, entry)));
}

function withNewEntry(text: string, map: YAMLMap<Node, Node | null>, change: Change): string {
  const last = map.items.at(-1);
  if (last && !map.flow) {
    const indent = indentOf(text, last);
    const gap = indent === '' && text.includes('\n\n') ? [''] : [];
    return withLinesAt(text, lineEnd(text, endOf(text, last)), [...gap, ...blockLines(change, indent)]);
  }
  const entry = inFlow(withChange({}, change)).slice('{ '.length, -' }'.length);
  const place = last ? endOf(text, last) : startOf(map) + 1;
  return `${text.slice(0, place)}${last ? `, ${entry}` : ` ${entry} `}${text.slice(place)}`;
}

function withoutEntry(text: string, map: YAMLMap<Node, Node | null>, entry: Entry): string {
  const end = endOf(text, entry);
  if (map.flow) {
    const before = text.slice(0, startOf(entry.key));
    const after = text.slice(end);
    return entry === map.items.at(-1) ? before.replace(/, *$/, '') + after : before + after.replace(/^ *, */, '');
  }
  const start = lineStart(text, startOf(entry.key));
  const comments = commentsIn(text.slice(start, lineEnd(text, end)), indentOf(text, entry));
  return withLinesAt(text.slice(0, start) + text.slice(lineEnd(text, end)), start, comments);
}

/** Each as a line of its own, so that a comment outlives the text that it stood in. */
const commentsIn = (text: string, indent: string): string[] =>
  [...new Lexer().lex(text)].filter((token) => token.startsWith('#')).map((comment) => indent + comment);

function withLinesAt(text: string, place: number, lines: readonly string[]): string {
  if (lines.length === 0) return text;
  const before = text.slice(0, place);
  const ended = before === '' || before.endsWith('\n') ? before : `${before}\n`;
  return `${ended}${lines.join('\n')}\n${text.slice(place)}`;
}

function blockLines({ path, value }: Change, indent: string): string[] {
  if (value === undefined) return [];
  const lines = path.map((key, depth) => `${indent}${'  '.repeat(depth)}${keyText(key)}:`);
  return [...lines.slice(0, -1), `${lines.at(-1)} ${inFlow(value)}`];
}

const keyText = (key: string): string => (/^\w[\w/.-]*$/.test(key) ? key : JSON.stringify(key));

function inFlow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inFlow).join(', ')}]`;
  if (isGroup(value)) {
    const entries = Object.entries(value).map(([key, each]) => `${keyText(key)}: ${inFlow(each)}`);
    return `{ ${entries.join(', ')} }`;
  }
  const needsNoQuotes = typeof value === 'string' && /^\w[\w .:+-]*$/.test(value) && parse(value).toJS() === value;
  return needsNoQuotes ? value : JSON.stringify(value);
}
