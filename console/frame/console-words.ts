// The client's messages speak of flags and commands. Here each becomes the field or the page that does the same.
import { reasonNames } from '../class/reason-names.ts';

const rewordings: readonly (readonly [RegExp, string])[] = [
  // The console never runs a program without a sandbox.
  [/\n--no-sandbox runs programs[^\n]*/g, ''],
  // The job's page links to the review.
  [/\nTo (see one|list them all): boggle-grader [^\n]*/g, ''],
  // The summary of who needs review.
  ...Object.entries(reasonNames).map(
    ([reason, name]) => [new RegExp(`^  ${reason} \\(`, 'gm'), `  ${name} (`] as const,
  ),
  [/--remote cannot go with --late:/g, 'Work that the stack marks cannot be flagged as late:'],
  [/--remote cannot go with --pattern:/g, 'Work that the stack marks cannot have a pattern:'],
  [/--remote cannot go with --runner native:/g, 'The native runner cannot be chosen:'],
  [/--remote cannot go with --no-hints:/g, 'Hints cannot be skipped:'],
  [/Leave out --remote/g, 'Run the programs on this machine'],
  [/[Rr]un `?mark --stack`? from a machine/g, 'mark it on a machine'],
  [/Give --run a name/g, 'Give it a name'],
  [/(another|a new) --run\b/g, '$1 run name'],
  [/No name in the download fits --pattern/g, 'No name in the download fits the pattern'],
  [/By --pattern/g, 'By the pattern'],
  [/(give|as in) --pattern '/g, "$1 the pattern '"],
  [/give --pattern\./g, 'give a pattern.'],
  [/^--pattern\b/g, 'The pattern'],
  [/(add|with) --runner (native|wasm)/g, 'with the $2 runner chosen'],
  [/with the other, with the (native|wasm) runner chosen/g, 'with the other, choose the $1 runner'],
  [/--runner (native|wasm)/g, 'The $1 runner'],
  [/(with|See) --late\b/g, '$1 "Flag new or changed work as late"'],
  [/Give --student one of those/g, 'Choose one of those'],
  [/--preset exam replaces it/g, 'Choosing the rules of the exam replaces it'],
  [/--dictionary takes/g, 'The built-in word list takes'],
  [/Give --points\./g, 'Fill in Points.'],
  [/give its --points\./g, 'fill in Points.'],
  [/but --points says/g, 'but Points says'],
  [/,? with --assignment\./g, '.'],
  [/(Try|Use) --gradebook\./g, 'Fill in a gradebook instead.'],
  [/waive "late" in overrides\.csv\./g, "waive the late penalty on the student's page."],
  [/Run mark again/g, 'Mark again'],
  [/run mark again/g, 'mark again'],
  [/run regrade/g, 'grade the run again'],
  [/`audit --fix` adds cases\./g, "The assignment's page can add cases."],
  [/ ?"results RUN --wait" waits for it, and "marks RUN" prints the marks\./g, ' The list of runs follows it.'],
  [/ \(--timeout\)/g, ''],
  [/ The command "results" lists the runs\./g, ''],
  [/ The command "results" lists what there is\./g, ''],
  [/Run regrade/g, 'Grade the run again'],
  [/An upload by grade has not finished\. If it was stopped, run it again\./g, 'An upload has not finished.'],
  [/--schema lists/g, '"Tables" on this page lists'],
  [/ask about one run with --run/g, 'read one run only'],
  [/run the same command again/g, 'try again'],
  [/Run the same command again/g, 'Try again'],
];

export function inConsoleWords(message: string): string {
  return rewordings.reduce((text, [from, to]) => text.replace(from, to), message);
}
