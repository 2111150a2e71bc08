import type { Analysis } from '../core/analysis';
import type { Engine } from '../core/engine';
import { metricsOf, type Metrics } from '../core/metrics';

export async function metricsResult(engine: Engine, analysis: Analysis): Promise<Metrics> {
  await engine.load('readability');
  return metricsOf(analysis);
}
