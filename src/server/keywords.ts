/** Answers with a document's keywords, their places and contexts, and its key sentences. */
import { concordance } from '../core/keywords/concordance';
import { ContextsRequest, KeySentencesRequest, KeywordsRequest, type KeywordReport } from '../protocol/editor';
import { summaryResult } from '../results/summary';
import type { AnalysedDocument } from './analysed-document';
import type { Feature } from './context';
import { Marks } from './marks';
import { misreadingNotice } from './misreadings';

const CONTEXT_WORDS = 8;

export const keywords: Feature = (server) => {
  const { connection, documents } = server;
  const tellMisreadings = misreadingNotice(server);
  connection.onRequest(KeywordsRequest, async ({ uri, scope }, cancellation) => {
    // A request that waited behind a long one has often been overtaken by the next keystroke.
    if (cancellation.isCancellationRequested) return null;
    const document = await documents.report(uri, scope);
    if (!scope) await tellMisreadings(uri, document?.analysis.prose);
    return document ? reportOf(document) : null;
  });

  connection.onRequest(ContextsRequest, async ({ uri, keyword, limit }) => {
    const document = await documents.reported(uri);
    if (!document) return [];
    const spans = document.ranking.keywords.find(({ text }) => text === keyword)?.spans ?? [];
    const lines = concordance(document.analysis, spans.slice(0, limit), CONTEXT_WORDS);
    return lines.map(({ left, match, right, range }) => ({ left, match, right, range }));
  });

  connection.onRequest(KeySentencesRequest, async ({ uri }) => {
    const document = await documents.reported(uri);
    if (!document) return [];
    const { sentences } = await summaryResult(server.engine, document.analysis);
    return sentences.map(({ text, range }) => ({ text: text.replace(/\s+/g, ' '), range }));
  });
};

function reportOf({ version, analysis, settings, ranking }: AnalysedDocument): KeywordReport {
  const highlights: number[] = [];
  new Marks(ranking.keywords, analysis.tokens.count).forEach((span, rank) => {
    const [start, end] = analysis.range(span);
    highlights.push(start, end, rank);
  });
  return {
    version,
    words: analysis.tokens.count,
    ranker: settings.ranker,
    converged: ranking.converged,
    keywords: ranking.keywords.map(({ text, score, spans, pinned }) => ({ text, score, count: spans.length, pinned })),
    highlights,
  };
}
