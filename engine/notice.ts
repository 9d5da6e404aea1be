/** Something that an operation has to say beside its result. */
export interface Notice {
  /** After an `error` the operation goes on, but part of its work is not done. The command then exits with 1. */
  readonly level: 'info' | 'warning' | 'error';
  /** It may hold users' own text, unescaped. */
  readonly message: string;
  /** A warning that marks may be wrong. */
  readonly urgent?: boolean;
  /** It is about the result, and reads best after it. */
  readonly closing?: boolean;
  /** Lets a program pick out a notice without reading its text. Most notices have none. */
  readonly code?: NoticeCode;
}

/** What the work is about to do; that students whom a download lacks are kept; whose marks changed. */
export type NoticeCode = 'about-to' | 'kept-students' | 'mark-changes';

export const info = (message: string): Notice => ({ level: 'info', message });
export const aboutTo = (message: string): Notice => ({ ...info(message), code: 'about-to' });
export const warning = (message: string): Notice => ({ level: 'warning', message });
export const urgentWarning = (message: string): Notice => ({ level: 'warning', message, urgent: true });
export const failure = (message: string): Notice => ({ level: 'error', message });
