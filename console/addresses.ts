// Users' names go in the query, never in the path: a run may be called "." and a student "a/b".

type Query = Readonly<Record<string, string | number | undefined>>;

/** Leaves out what is undefined. */
export function address(path: string, query: Query = {}): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) parameters.set(name, String(value));
  }
  return parameters.size > 0 ? `${path}?${parameters}` : path;
}

/** The pages that one part of the console may link to in another. */
export const addressOf = {
  runs: '/',
  /** Leads to the run's students or to its pairs. */
  run: (run: string): string => address('/run', { run }),
  newRun: (assignment?: string): string => address('/new-run', { assignment }),
  markAgain: (run: string): string => address('/mark-again', { run }),
  deleteRun: (run: string): string => address('/delete', { run }),
  job: (id: string): string => address('/job', { id }),

  assignments: '/assignments',
  /** `assignment` is its folder, below the console's. */
  assignment: (assignment: string): string => address('/assignment', { assignment }),

  students: (run: string): string => address('/students', { run }),
  overview: (run: string): string => address('/overview', { run }),
  review: (run: string): string => address('/review', { run }),
  student: (run: string, student: string): string => address('/student', { run, student }),
  history: (run: string): string => address('/history', { run }),
  handBack: (run: string): string => address('/hand-back', { run }),
  feedback: (run: string, student: string): string => address('/feedback', { run, student }),

  pairs: (run: string): string => address('/pairs', { run }),
  compare: (a?: string, b?: string): string => address('/compare', { a, b }),
  sql: (sql?: string): string => address('/sql', { sql }),
};
