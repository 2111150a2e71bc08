/** The one table of jobs that are too slow for the server's own thread. Only the worker loads it. */
import type { Engine } from '../core/engine';
import { CLASSIFY_JOBS } from './classify/jobs';
import { compare } from './panel/compare';
import { metrics } from './panel/metrics';
import { onSnapshot } from './workers/snapshot';
import { gradeFolder } from './writing/difficulty';

/** Its input and its result must be plain data, since they are copied between threads. */
type Job = (engine: Engine, input: never) => unknown;

export const JOBS = {
  metrics: onSnapshot(metrics),
  compare: onSnapshot(compare),
  gradeFolder,
  ...CLASSIFY_JOBS,
} as const satisfies Record<string, Job>;

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
