/** Classifies, trains and compares authors, all on worker threads. */
import { writeFileAtomic } from '../../io/kept-file';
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
import type { Feature } from '../context';
import { following, inputAt } from '../long-request';
import { snapshotOf } from '../snapshot';
import { adopt, labelling } from './classifiers';

export const classifiers: Feature = (server) => {
  const { connection, documents, threads, host } = server;

  connection.onRequest(ClassifyRequest, async ({ uri, name }, cancellation) => {
    const document = await documents.analysed(uri);
    return document ? labelling(server, document, name, cancellation) : null;
  });
  connection.onRequest(ToxicLinesRequest, (params, cancellation) => {
    checkLength(params.text.length);
    return threads.run('toxicLines', params, following(server, cancellation, params));
  });
  connection.onRequest(QuestionsRequest, (params, cancellation) => {
    checkLength(params.text.length);
    return threads.run('questions', params, following(server, cancellation, params));
  });
  connection.onRequest(AuthorsRequest, async (params, cancellation) => {
    const document = await documents.reported(params.uri);
    if (!document) return null;
    const input = { snapshot: snapshotOf(document), params: await inputAt(server, params.folder) };
    return { uri: params.uri, ...(await threads.run('authors', input, following(server, cancellation, params))) };
  });
  connection.onRequest(ColumnsRequest, async ({ uri, excluded }) =>
    (await import('../../io/classify/columns')).columnsOf(host.files, await inputAt(server, uri), excluded),
  );
  connection.onRequest(TrainRequest, async (params, cancellation) => {
    const { checkTarget } = await import('../../io/classify/model-file');
    const [data, out] = await Promise.all([inputAt(server, params.uri), inputAt(server, params.out)]);
    await checkTarget(host.files, out);
    const input = { data, columns: params.columns };
    const { model, ...result } = await threads.run('training', input, following(server, cancellation, params));
    await writeFileAtomic(host.files, out, model);
    return { file: out.path, ...result };
  });
  connection.onRequest(AdoptRequest, ({ uri }) => adopt(server, uri));
};
