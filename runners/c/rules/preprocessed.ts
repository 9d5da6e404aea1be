/** What a C preprocessor printed, with `-dD`, sorted into the student's part and the system's. */
export interface Preprocessed {
  /** The student's code, and the line of boggle.c at which each piece starts. */
  readonly rows: readonly { readonly line: number; readonly code: string }[];
  /** What each macro from a system header stands for. */
  readonly systemMacros: ReadonlyMap<string, string>;
}

export function readPreprocessed(text: string): Preprocessed {
  const rows: { line: number; code: string }[] = [];
  const systemMacros = new Map<string, string>();
  let line = 1;
  let depth = 0;
  let isStudents = true;
  for (const code of text.split(/\r?\n/)) {
    const marker = /^# (\d+) "(.*)"(?: ([12]))?[ \d]*$/.exec(code);
    if (marker) {
      // Flag 1 enters a file and 2 leaves it. boggle.c may include itself.
      if (marker[3] !== undefined) depth += marker[3] === '1' ? 1 : -1;
      isStudents = depth <= 0 || /(^|\/)boggle\.c$/.test(marker[2] ?? '');
      line = Number(marker[1]);
      continue;
    }
    if (isStudents && /^\s*[^#\s]/.test(code)) rows.push({ line, code });
    const macro = isStudents ? null : /^#define (\w+)(.*)/.exec(code);
    if (macro) systemMacros.set(macro[1] ?? '', macro[2] ?? '');
    line++;
  }
  return { rows, systemMacros };
}
