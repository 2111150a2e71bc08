/** Classifies, trains and compares authors, all on worker threads. */
import { basename } from 'node:path';
import { writeKept } from '../../io/kept-file';
import { checkLength } from '../../io/limits';
import {
  AdoptRequest,
  AuthorsRequest,
  ClassifyRequest,
  ColumnsRequest,
  QuestionsRequest,
  ToxicLinesRequest,
  TrainRequest,
} from '../../protocol/classify';
import { ShareDone, type LongParams } from '../../protocol/progress';
import type { Feature } from '../context';
import { runJob } from '../workers/run';
import { snapshotOf } from '../workers/snapshot';
import { adopt, labelling } from './classifiers';
import type { Watched } from './jobs';

const PROGRESS_MILLISECONDS = 200;

export const classifiers: Feature = (server) => {
  const { connection, documents } = server;
  const watching = async <Params extends LongParams, Result>(
    params: Params,
    run: (params: Params & Watched) => Promise<Result>,
  ): Promise<Result> => {
    const done = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
    const timer = setInterval(
      () => void connection.sendProgress(ShareDone, params.progress, done[0]),
      PROGRESS_MILLISECONDS,
    );
    return run({ ...params, done }).finally(() => clearInterval(timer));
  };

  connection.onRequest(ClassifyRequest, async ({ uri, name }, cancellation) => {
    const document = await documents.analysed(uri);
    return document ? labelling(server, document, name, cancellation) : null;
  });
  connection.onRequest(ToxicLinesRequest, (params, cancellation) => {
    checkLength(params.text.length);
    return watching(params, (input) => runJob('toxicLines', input, cancellation));
  });
  connection.onRequest(QuestionsRequest, (params, cancellation) => {
    checkLength(params.text.length);
    return watching(params, (input) => runJob('questions', input, cancellation));
  });
  connection.onRequest(AuthorsRequest, async (params, cancellation) => {
    const document = await documents.reported(params.uri);
    if (!document) return null;
    const snapshot = snapshotOf(document);
    return {
      uri: params.uri,
      ...(await watching(params, (input) => runJob('authors', { snapshot, params: input }, cancellation))),
    };
  });
  connection.onRequest(ColumnsRequest, async ({ path, excluded }) =>
    (await import('../../io/classify/columns')).columnsOf(path, excluded),
  );
  connection.onRequest(TrainRequest, async (params, cancellation) => {
    const { checkTarget } = await import('../../io/classify/model-file');
    checkTarget(params.out);
    const { model, ...result } = await watching(params, (input) => runJob('training', input, cancellation));
    writeKept(params.out, model);
    return { file: basename(params.out), ...result };
  });
  connection.onRequest(AdoptRequest, ({ uri }) => adopt(server, uri));
};
