import { Option } from 'commander';
import type { Corpus } from '../../core/corpus/corpus';
import { TopicTokens } from '../../core/corpus/topics/tokens';
import { findTopics, MAX_TOPICS, type TopicModel } from '../../core/corpus/topics/topics';
import type { Command } from '../command';
import { printReport } from '../formats';
import { engineWith } from '../host';
import { INDEX_REPORT_OPTIONS, Indexer, type IndexFlags } from '../indexed';
import { topOption, wholeNumber, type ReportOptions } from '../options';
import { withProgress } from '../progress';

export interface TopicFlags {
  readonly topics?: number;
  readonly seed: number;
}

const REPORTS = ['topics', 'documents', 'curve', 'tokens'] as const;

interface Options extends ReportOptions, IndexFlags, TopicFlags {
  readonly top: number;
  readonly show: (typeof REPORTS)[number];
}

export const TOPIC_OPTIONS = [
  wholeNumber('-k, --topics <count>', 'how many topics to find (default: the most coherent count)', 2, MAX_TOPICS),
  wholeNumber('--seed <number>', 'the seed of the random choices', 0).default(1),
];

export const command: Command<Options> = {
  description: 'Find the topics of a corpus, and the mixture of each document',
  options: [
    ...TOPIC_OPTIONS,
    new Option('--show <report>', "the topics, each document's mixture, coherence by count, or the tokens learned from")
      .choices(REPORTS)
      .default('topics'),
    topOption('words of each topic', 10),
    ...INDEX_REPORT_OPTIONS,
  ],
  async run(inputs, options) {
    const { format, show, topics: count, seed, top: words } = options;
    const corpus = await new Indexer(await engineWith(), inputs, options).read();
    const tokens = new TopicTokens(corpus);
    if (show === 'tokens') {
      const rows = corpus.documents.map(({ id }, d) => {
        const texts = Array.from(tokens.sequences[d], (token) => tokens.texts[token]);
        return { id, tokens: isJson(options) ? texts : texts.join(', ') };
      });
      return printReport(format, { columns: ['id', 'tokens'] }, rows);
    }
    const model = await withProgress('Finding topics', (progress) =>
      findTopics(tokens, { count, seed, words }, progress),
    );
    if (show === 'documents') return printMixtures(corpus, model, options);
    if (show === 'curve') return printReport(format, { columns: ['count', 'coherence'] }, model.curve);
    const rows = model.topics.map(({ share, coherence, words }, k) => {
      const texts = words.map(({ text }) => text);
      const weights = words.map((word) => word.share);
      return { topic: k + 1, share, coherence, words: isJson(options) ? texts : texts.join(', '), weights };
    });
    return printReport(format, { columns: ['topic', 'share', 'coherence', 'words'] }, rows);
  },
};

const isJson = ({ format }: Options): boolean => format === 'json' || format === 'jsonl';

/** CSV has a column for each topic. A table has room for the main one only. */
function printMixtures({ documents }: Corpus, { topics, mixtures }: TopicModel, { format }: Options): Promise<void> {
  const shares = format === 'csv' ? topics.map((_, k) => `topic${k + 1}`) : [];
  const rows = documents.map(({ id, title }, d) => {
    const mixture = mixtures[d];
    const share = Math.max(...mixture);
    // A document without tokens has an even mixture, and no main topic.
    const topic = share > Math.min(...mixture) ? mixture.indexOf(share) + 1 : null;
    return { id, topic, share, mixture, title, ...Object.fromEntries(shares.map((name, k) => [name, mixture[k]])) };
  });
  return printReport(format, { columns: ['topic', 'share', ...shares, 'id', 'title'] }, rows);
}
