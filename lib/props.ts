import { Token } from 'aws-cdk-lib';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';

export interface BoggleGraderProps {
  /**
   * Who is told when grading fails. AWS first sends this address a link to confirm.
   * @default the alarm shows in the console only
   */
  readonly alarmEmail?: string;
  /**
   * How many grade Lambdas may run at once, from 2 to 1,000.
   * @default 5, or 2 with `marking`, so that all the Lambdas together fit a new account's limit of ten
   */
  readonly maxConcurrency?: number;
  /**
   * Marks the classes that are put in the bucket's `inbox/`. It needs the optional package `@yowasp/clang`.
   * @default false
   */
  readonly marking?: boolean;
  /**
   * With `marking`: how many students may be marked at once, from 2 to 1,000. Each takes two Lambdas.
   * @default 2
   */
  readonly markingConcurrency?: number;
  /** @default RetentionDays.ONE_MONTH */
  readonly logRetention?: RetentionDays;
}

/** What Lambda allows for a queue. */
const CONCURRENCY = { least: 2, most: 1000 };

/** Throws one error that names every bad prop. */
export function checkProps(props: BoggleGraderProps): void {
  const { alarmEmail, maxConcurrency, marking, markingConcurrency, logRetention } = props;
  const problems: string[] = [];
  if (canCheck(alarmEmail) && !/^[^\s@]+@[^\s@]+$/.test(alarmEmail)) {
    problems.push(`alarmEmail is not an e-mail address: "${alarmEmail}"`);
  }
  // The text "false" would otherwise turn it on.
  if (marking !== undefined && typeof marking !== 'boolean') {
    problems.push(`marking must be true or false, not ${JSON.stringify(marking)}`);
  }
  for (const [name, count] of Object.entries({ maxConcurrency, markingConcurrency })) {
    if (canCheck(count) && !isAllowedConcurrency(count)) {
      problems.push(`${name} must be a whole number from ${CONCURRENCY.least} to ${CONCURRENCY.most}, not ${count}`);
    }
  }
  if (canCheck(logRetention) && !Object.values(RetentionDays).includes(logRetention)) {
    problems.push(
      `logRetention must be a number of days that CloudWatch offers, such as 7, 30 or 365, not ${logRetention}`,
    );
  }
  if (problems.length > 0) throw new Error(`BoggleGrader: ${problems.join('; ')}.`);
}

/** A token has no value until the stack is deployed. */
const canCheck = <T>(value: T | undefined): value is T => value !== undefined && !Token.isUnresolved(value);

const isAllowedConcurrency = (count: number): boolean =>
  Number.isInteger(count) && count >= CONCURRENCY.least && count <= CONCURRENCY.most;
