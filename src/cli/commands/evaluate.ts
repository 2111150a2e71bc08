import { InvalidArgumentError, Option } from 'commander';
import { ShobdoError } from '../../core/errors';
import { DEFAULT_CUT, Evaluation } from '../../core/keywords/evaluation';
import { evaluateTagged, readTaggedCorpus, type TaggedCorpus } from '../../core/keywords/evaluation-tagged';
import { RANKER_NAMES, type RankerName } from '../../core/keywords/rankers';
import type { AnalysisOptions } from '../../core/options';
import { fieldOf, listOf, missingField, tokensOf, type Row } from '../../io/rows';
import type { Command } from '../command';
import { Corpus } from '../corpus';
import { printReport } from '../formats';
import { engineWith } from '../host';
import { GRAPH_OPTIONS, REPORT_OPTIONS, topOption, type ReportOptions } from '../options';
import { write } from '../terminal';

const TAGGED_NOTE = `
chanceF1 is what as many words drawn at random would score. Judge a ranker by its lead over that.
paperF1 is from Rafiuddin (2017), on bangla.pos. Its protocol differs, so a higher f1 is no gain over it.
`;

export const command: Command<ReportOptions & { ranker?: RankerName[]; top?: number }> = {
  description: 'Score the rankers against gold keywords, or against the nouns of a tagged corpus',
  options: [
    new Option('-r, --ranker <names>', 'the rankers, with commas between them (default: all)').argParser(addRankers),
    topOption(`keywords to score (default: ${DEFAULT_CUT}, or for a tagged corpus the paper's counts)`),
    ...GRAPH_OPTIONS,
    ...REPORT_OPTIONS,
  ],
  async run(inputs, options) {
    const { format, ranker: rankers, top } = options;
    const corpus = new Corpus(await engineWith('keywords'), options);
    const evaluation = new Evaluation(rankers, top);
    const taggedFiles: TaggedCorpus[] = [];
    const taggedRows: string[] = [];
    let settings: AnalysisOptions | undefined;
    await corpus.forEach(inputs, (analysis, { row, prose, source }) => {
      const gold = row && fieldOf(row, 'keywords', options);
      if (!row) taggedFiles.push(readTaggedFile(source ?? prose.text));
      else if (gold !== undefined) evaluation.add(analysis, listOf(gold, 'keywords'));
      else if (row.tokens && row.tags) taggedRows.push(taggedLine(row));
      else throw missingField(row, 'keywords', options);
      settings ??= analysis.options;
    });
    if (taggedRows.length > 0) taggedFiles.push(readTaggedCorpus(taggedRows.join('\n')));

    const { documents } = evaluation;
    if (taggedFiles.length > 0) {
      if (documents > 0)
        throw new ShobdoError(
          'invalid-argument',
          'give either documents with gold keywords or a tagged corpus, not both.',
        );
      const results = evaluateTagged(corpus.engine, taggedFiles.flat(), rankers, settings, top);
      const columns = ['ranker', 'words', 'precision', 'recall', 'f1', 'chanceF1', 'paperF1', 'converged'];
      await printReport(format, { columns }, results);
      if (format === 'table') await write(TAGGED_NOTE);
    } else if (documents > 0) {
      const columns = ['ranker', 'documents', 'top', 'precision', 'recall', 'f1', 'recallAt10', 'converged'];
      const results = evaluation.results().map((result) => ({ ...result, documents, top: evaluation.top }));
      await printReport(format, { columns }, results);
    } else {
      throw new ShobdoError(
        'invalid-argument',
        'nothing to score: no document has a gold keyword that stands in its text.',
      );
    }
  },
};

function addRankers(typed: string, earlier: readonly RankerName[] = []): RankerName[] {
  const names = listOf(typed, 'ranker') as RankerName[];
  if (names.length > 0 && names.every((name) => RANKER_NAMES.includes(name)))
    return [...new Set([...earlier, ...names])];
  throw new InvalidArgumentError(`Allowed choices are ${RANKER_NAMES.join(', ')}.`);
}

function readTaggedFile(text: string): TaggedCorpus {
  try {
    return readTaggedCorpus(text);
  } catch (error) {
    throw new ShobdoError(
      'invalid-argument',
      `${(error as Error).message} For gold keywords, give JSONL or CSV with "text" and "keywords".`,
    );
  }
}

/** A row's tokens and tags as a line of a tagged corpus. */
function taggedLine(row: Row): string {
  const tokens = tokensOf(row)!;
  const tags = tokensOf({ tokens: row.tags })!;
  if (tags.length !== tokens.length)
    throw new ShobdoError('invalid-argument', `the row has ${tokens.length} tokens and ${tags.length} tags.`);
  return tokens.map((token, i) => `${token}_${tags[i]}`).join(' ');
}
