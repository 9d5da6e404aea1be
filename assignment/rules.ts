/** The exam's rules about a student's source. Breaking one earns no credit, unless it is waived. */
export const rules = ['file-name', 'struct', 'dynamic-allocation'] as const;
export type Rule = (typeof rules)[number];
