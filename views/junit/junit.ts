// The XML that CI servers show as test results. It holds no time, so the same results give the same bytes.
import { visible } from '../../engine/wording.ts';
import { html } from '../html/html.ts';

/** Why a test did not pass. A `failure` is the program's fault, and an `error` means that it could not be judged. */
export interface Fault {
  readonly kind: 'failure' | 'error' | 'skipped';
  /** An outcome or a status. */
  readonly type: string;
  readonly message: string;
  readonly details?: string;
}

export interface TestCase {
  readonly name: string;
  readonly fault?: Fault;
  readonly output?: string;
}

export interface TestSuite {
  readonly name: string;
  readonly properties?: Readonly<Record<string, string | number | boolean>>;
  readonly tests: readonly TestCase[];
}

/** XML cannot hold these even as references. `html` spells out the control characters, which it cannot hold either. */
const NOT_IN_XML = /[\p{Cs}\ufffe\uffff]/gu;

const text = (value: string): string => html`${visible(value, NOT_IN_XML)}`.markup;

/** A parser would turn a line end or a tab in an attribute into a space, so those are spelt out too. */
function attributes(values: Readonly<Record<string, string | number | boolean>>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${text(visible(String(value)))}"`)
    .join(' ');
}

const countOf = (tests: readonly TestCase[], kind: Fault['kind']): number =>
  tests.filter(({ fault }) => fault?.kind === kind).length;

function totalsOf(tests: readonly TestCase[]): Record<string, number> {
  return { tests: tests.length, failures: countOf(tests, 'failure'), errors: countOf(tests, 'error'), time: 0 };
}

export function* junitXml(name: string, suites: readonly TestSuite[]): Generator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites ${attributes({ name, ...totalsOf(suites.flatMap(({ tests }) => tests)) })}>\n`;
  for (const suite of suites) yield* suiteXml(suite);
  yield '</testsuites>\n';
}

function* suiteXml({ name, properties, tests }: TestSuite): Generator<string> {
  yield `  <testsuite ${attributes({ name, ...totalsOf(tests), skipped: countOf(tests, 'skipped') })}>\n`;
  if (properties) {
    const lines = Object.entries(properties).map(([name, value]) => `      <property ${attributes({ name, value })}/>`);
    yield `    <properties>\n${lines.join('\n')}\n    </properties>\n`;
  }
  for (const test of tests) yield testXml(name, test);
  yield '  </testsuite>\n';
}

function testXml(classname: string, { name, fault, output }: TestCase): string {
  const start = `    <testcase ${attributes({ classname, name, time: 0 })}`;
  const children: string[] = [];
  if (fault) children.push(`      ${faultXml(fault)}\n`);
  if (output) children.push(`      <system-out>${text(output)}</system-out>\n`);
  return children.length === 0 ? `${start}/>\n` : `${start}>\n${children.join('')}    </testcase>\n`;
}

/** Some servers show only the element's text, and others only its `message`. */
function faultXml({ kind, type, message, details }: Fault): string {
  if (kind === 'skipped') return `<skipped ${attributes({ message })}/>`;
  return `<${kind} ${attributes({ type, message })}>${text(details || message)}</${kind}>`;
}
