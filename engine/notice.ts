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
}

export const info = (message: string): Notice => ({ level: 'info', message });
export const warning = (message: string): Notice => ({ level: 'warning', message });
export const urgentWarning = (message: string): Notice => ({ level: 'warning', message, urgent: true });
export const failure = (message: string): Notice => ({ level: 'error', message });
