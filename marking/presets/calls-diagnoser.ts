import type { Case } from '../cases/case.ts';
import type { Diagnosis } from '../diagnosis/diagnosis.ts';
import type { Attempt } from '../output/ending.ts';

export function callsDiagnoser(_cases: readonly Case[]): (attempts: readonly Attempt[]) => Diagnosis[] {
  throw new Error('This task cannot be marked yet.');
}
