/** What goes at the end of a rewritten program: it reads the probe, and runs these statements, before `main`. */
export const atStart = (statements: string): string =>
  `\n__attribute__((constructor)) static void __boggle_start(void) { __boggle_read_probe(); ${statements} }\n`;
