import type { Work } from '../student-record.ts';

/** A student's work as a download gives it, with what only merging needs to know. Those fields are never stored. */
export interface IncomingWork extends Work {
  /** Attempts that the system lists, and says do not count. They may be later than the one that does. */
  readonly inactiveAttempts?: readonly number[];
  /** The names that this work has if its layout is taken for folders made by hand, as the run may have done before. */
  readonly namesAsFolders?: readonly string[];
  /** The names of its uploads to a Canvas quiz, which the run may have taken for an assignment's. */
  readonly quizFiles?: readonly string[];
}

export function workToStore(incoming: IncomingWork): Work {
  const {
    inactiveAttempts: _inactiveAttempts,
    namesAsFolders: _namesAsFolders,
    quizFiles: _quizFiles,
    ...work
  } = incoming;
  return work;
}
