import type { Examination } from '../../marking/examination.ts';
import { examineMachine } from '../../runners/examine-machine.ts';
import { runnerAssets } from '../assets.ts';

/** How this machine can run students' programs. */
export const doctor = (): Promise<Examination> => examineMachine(runnerAssets());
