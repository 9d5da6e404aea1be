// Reads our JUnit back with junitparser, a Python library that is made for CI servers' reports.
import { execFileSync, spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainRow } from '../../../pipeline/row.ts';
import { junitXml } from '../../../views/junit/junit.ts';
import { marksJunit } from '../../../views/junit/marks-junit.ts';
import { rowsJunit } from '../../../views/junit/rows-junit.ts';
import { needs } from '../../support/needs.ts';
import { cases, madeUpClass, nasty } from '../html/made-up-class.ts';

// Debian's package is seen only by Debian's Python, which need not be the first on the path.
const python = ['python3', '/usr/bin/python3'].find(
  (name) => spawnSync(name, ['-c', 'import junitparser']).status === 0,
);

/** `stated` is what the file says of itself, and `counted` is what junitparser counts in it. */
const READ_BACK = `
import json, sys
from junitparser import JUnitXml
def totals(x): return [x.tests, x.failures, x.errors]
def test(t):
    faults = [dict(kind=type(r).__name__, type=r.type, message=r.message, text=r.text) for r in t.result]
    return dict(name=t.name, classname=t.classname, faults=faults, output=t.system_out)
xml = JUnitXml.fromstring(sys.stdin.buffer.read())
suites = [dict(name=s.name, properties={p.name: p.value for p in s.properties()}, tests=[test(t) for t in s]) for s in xml]
stated = [totals(xml)] + [totals(s) + [s.skipped] for s in xml]
xml.update_statistics()
print(json.dumps(dict(suites=suites, stated=stated, counted=[totals(xml)] + [totals(s) + [s.skipped] for s in xml])))
`;

function readBack(pieces: Iterable<string>) {
  const input = [...pieces].join('');
  const { suites, stated, counted } = JSON.parse(execFileSync(python, ['-c', READ_BACK], { input, encoding: 'utf8' }));
  expect(stated).toEqual(counted);
  return suites;
}

const verdictsOf = ({ tests }) => tests.map(({ faults: [fault] }) => (fault ? `${fault.kind} ${fault.type}` : 'pass'));

describe.runIf(needs('python3-junitparser', python !== undefined))('junitparser', () => {
  it('reads one test for each row, which passes only if it is graded and any output matches', () => {
    const row = (path, status, output?) => ({ ...plainRow({ run: 'r', path }, status, `is ${status}`, {}), output });
    const rows = [
      row('a', 'graded'),
      row('b', 'graded', 'match'),
      row('c', 'graded', 'form'),
      row('d', 'graded', 'crash'),
      row('e', 'rejected'),
      row('f', 'waiting'),
      row('g', 'failed'),
    ];
    const [suite] = readBack(rowsJunit('r', rows, new Map([['c', [{ line: 2, expected: 'A', printed: '<a>' }]]])));

    expect(verdictsOf(suite)).toEqual([
      'pass',
      'pass',
      'Failure form',
      'Failure crash',
      'Error rejected',
      'Error waiting',
      'Error failed',
    ]);
    expect(suite.tests[2].faults[0].text).toContain('printed:  <a>');
    expect(readBack(rowsJunit('empty', [], new Map()))).toMatchObject([{ name: 'empty', tests: [] }]);
  });

  it('reads one suite for each student, with their mark and the same tests for everyone', () => {
    const suites = readBack([marksJunit(madeUpClass)]);
    expect(suites.map(({ name }) => name)).toContain(nasty);

    for (const [index, { student, mark, status, passed, results }] of madeUpClass.students.entries()) {
      const { name, properties, tests } = suites[index];
      const [program, ...ofCases] = verdictsOf(suites[index]);
      expect({ name, ...properties }).toMatchObject({ name: student, status, mark: String(mark ?? '') });
      expect(tests.map((test) => test.name)).toEqual(['(program)', ...cases.map((each) => each.name)]);
      expect(program === 'pass').toBe(status === 'marked');
      expect(ofCases.filter((verdict) => verdict === 'pass')).toHaveLength(passed);
      expect(ofCases.filter((verdict) => verdict.startsWith('Skipped'))).toHaveLength(cases.length - results.length);
    }
  });

  const suiteOf = (text: string) => ({
    name: text,
    properties: { text },
    tests: [{ name: text, output: text, fault: { kind: 'failure' as const, type: text, message: text } }],
  });

  it('gets back markup as text, and what XML cannot hold spelt out', () => {
    const text = `]]> <a b="c"> &amp; 'Zoë' 😀 \0\x1b\ud800\uffff\r\n\t.`;
    const spelt = `]]> <a b="c"> &amp; 'Zoë' 😀 \\u0000\\u001b\\ud800\\uffff\\u000d`;

    expect(readBack(junitXml(text, [suiteOf(text)]))[0].tests).toMatchObject([
      { name: `${spelt}\\u000a\\u0009.`, output: `${spelt}\n\t.` },
    ]);
  });

  it('can read any text at all', () => {
    const everyUnit = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).join(' ');
    const texts = fc.sample(fc.string({ unit: fc.constantFrom(...']>&<"\'\r\0#;x', '\ud83d', '\ude00') }), 500);

    expect(readBack(junitXml('any', texts.map(suiteOf)))).toHaveLength(500);
    expect(readBack(junitXml(everyUnit, []))).toEqual([]);
  });
});
