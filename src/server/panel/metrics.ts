import type { Analysis } from '../../core/analysis';
import { describeMetrics } from '../../core/metrics';
import type { Answer } from '../../protocol/panel';
import { metricsResult } from '../../results/metrics';

export async function metrics(analysis: Analysis): Promise<Answer<'metrics'>> {
  const rows = describeMetrics(await metricsResult(analysis.engine, analysis));
  return [...new Set(rows.map(({ group }) => group))].map((title) => ({
    title,
    metrics: rows.filter(({ group }) => group === title),
  }));
}
