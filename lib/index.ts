export { BoggleGrader } from './boggle-grader.ts';
export { BoggleGraderStack, type BoggleGraderStackProps } from './boggle-grader-stack.ts';
export type { BoggleGraderProps } from './props.ts';
