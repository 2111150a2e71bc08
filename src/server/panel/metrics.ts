import type { Analysis } from '../../core/analysis';
import { describeMetrics } from '../../core/metrics';
import type { TaskContext } from '../../host/threads';
import type { Answer } from '../../protocol/panel';
import { metricsResult } from '../../results/metrics';

export async function metrics(analysis: Analysis, _: unknown, { engine }: TaskContext): Promise<Answer<'metrics'>> {
  const rows = describeMetrics(await metricsResult(engine, analysis));
  return [...new Set(rows.map(({ group }) => group))].map((title) => ({
    title,
    metrics: rows.filter(({ group }) => group === title),
  }));
}
