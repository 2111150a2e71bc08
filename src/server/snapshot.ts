/** Carries a document to a worker thread, which analyses it again with its own engine. */
import type { Analysis } from '../core/analysis';
import type { Engine } from '../core/engine';
import type { ModelGroup } from '../core/models';
import type { AnalysisOptions } from '../core/options';
import type { Span } from '../core/text/range';
import type { TaskContext } from '../host/threads';
import type { AnalysedDocument } from './analysed-document';
import { excerptOf } from './excerpt';
import { formatOf } from './formats';
import { isSame } from './same';

export interface Snapshot {
  readonly uri: string;
  readonly languageId: string;
  readonly text: string;
  readonly options: AnalysisOptions;
  readonly scope?: readonly Span[];
}

export function snapshotOf({ source, text, analysis, scope }: AnalysedDocument): Snapshot {
  const { uri, languageId } = source;
  return { uri, languageId, text, options: analysis.options, scope };
}

let last: { snapshot: Snapshot; analysis: Analysis } | undefined;

/** Successive calls with the same text share the analysis. */
export async function analyseSnapshot(engine: Engine, snapshot: Snapshot): Promise<Analysis> {
  if (!last || !isSame(last.snapshot, snapshot)) {
    const readProse = await formatOf(snapshot).load();
    const { text, options, scope } = snapshot;
    const whole = engine.analyse(readProse(text), options, last?.analysis);
    last = { snapshot, analysis: scope ? engine.analyse(excerptOf(whole, scope), options) : whole };
  }
  return last.analysis;
}

/** Makes a task of a function of an analysis, which needs some groups of models. */
export function onSnapshot<Params, Result>(
  compute: (analysis: Analysis, params: Params, context: TaskContext) => Result,
  ...groups: ModelGroup[]
) {
  return async (
    { snapshot, params }: { snapshot: Snapshot; params: Params },
    context: TaskContext,
  ): Promise<Result> => {
    await context.engine.load(...groups);
    return compute(await analyseSnapshot(context.engine, snapshot), params, context);
  };
}
