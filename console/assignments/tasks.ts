import { type GenerateOptions, generate } from '../../client/cases/generate.ts';
import { reporterFor } from '../../client/reporter.ts';
import type { TaskTools } from '../jobs/task.ts';

export const assignmentTasks = {
  generate({ folder, options }: { folder: string; options: GenerateOptions }, { reporting }: TaskTools) {
    return generate(folder, options, reporterFor(reporting));
  },
};
