import { assignmentTasks } from '../assignments/tasks.ts';
import { resultTasks } from '../results/tasks.ts';
import { runTasks } from '../runs/tasks.ts';

export const tasks = { ...runTasks, ...assignmentTasks, ...resultTasks };

export type TaskName = keyof typeof tasks;
export type InputOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;
