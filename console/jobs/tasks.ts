import { assignmentTasks } from '../assignments/tasks.ts';
import { runTasks } from '../runs/tasks.ts';

export const tasks = { ...runTasks, ...assignmentTasks };

export type TaskName = keyof typeof tasks;
export type InputOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;
