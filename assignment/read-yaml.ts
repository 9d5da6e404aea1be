import { isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { inputError, messageOf } from '../engine/grader-error.ts';

export interface YamlFile {
  /** Null for a file of comments alone. */
  readonly value: unknown;
  /** The line of the key at `path`, or of as much of the path as is there. */
  lineOf(path: readonly PropertyKey[]): number | undefined;
}

export function readYaml(text: string, file: string): YamlFile {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  // The parser takes only a line feed for the end of a line.
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { lineCounter, prettyErrors: false, stringKeys: true });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) throw inputError(file, lineAt(fault.pos[0]), `this is not YAML that can be read: ${fault.message}`);

  function lineOf(path: readonly PropertyKey[]): number | undefined {
    let node: unknown = document.contents;
    let start = document.contents?.range[0];
    for (const step of path) {
      const child = childOf(node, step);
      if (!child) break;
      node = child.value;
      start = child.start ?? start;
    }
    return start === undefined ? undefined : lineAt(start);
  }

  try {
    return { value: document.toJS(), lineOf };
  } catch (error) {
    // An alias that names nothing, or expands without end.
    throw inputError(file, undefined, `this is not YAML that can be read: ${messageOf(error)}`);
  }
}

function childOf(node: unknown, step: PropertyKey): { value: unknown; start: number | undefined } | undefined {
  if (isSeq<Node>(node)) {
    const item = node.items[Number(step)];
    return item && { value: item, start: item.range?.[0] };
  }
  if (!isMap<Node>(node)) return undefined;
  const pair = node.items.find(({ key }) => isScalar(key) && key.value === step);
  return pair && { value: pair.value, start: pair.key.range?.[0] };
}
