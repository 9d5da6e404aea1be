/** `pattern` is a layout that the instructor described, and `folders` one that they made by hand. */
export const lmsSystems = [
  'canvas',
  'moodle',
  'blackboard',
  'gradescope',
  'brightspace',
  'autolab',
  'submitty',
  'pattern',
  'folders',
] as const;

/** Who a student is to the system that the download came from. */
export interface Lms {
  readonly system: (typeof lmsSystems)[number];
  /**
   * Canvas's and Brightspace's user id, Moodle's participant or team id, Blackboard's and Submitty's username,
   * Gradescope's student id, Autolab's email address, a pattern's `{student}`, or the folder's name.
   */
  readonly id: string;
  /** Canvas and Moodle: how the names of this student's files start, which their re-upload reads. */
  readonly prefix?: string;
}
