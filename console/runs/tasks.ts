import type { GradeOptions } from '../../client/index.ts';
import type { TaskTools } from '../jobs/task.ts';

export const runTasks = {
  async grade({ source, options }: { source: string; options: GradeOptions }, { client, reporting }: TaskTools) {
    const rows = await (await client()).grade(source, { ...options, ...reporting });
    return { pairs: rows.length };
  },
};
