import type { Notice } from '../engine/notice.ts';
import { visible } from '../engine/wording.ts';

export { aboutTo, failure, info, type Notice, urgentWarning, warning } from '../engine/notice.ts';

const LABELS = { info: '', warning: 'warning: ', error: 'error: ' } as const;

/** For a terminal or a log. */
export function formatNotice({ level, message, urgent }: Notice): string {
  const label = urgent ? LABELS[level].toUpperCase() : LABELS[level];
  const lines = message.split('\n').map((line) => visible(line));
  return `${label}${lines.join('\n')}\n`;
}
