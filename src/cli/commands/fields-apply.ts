import { dirname } from 'node:path';
import { Option } from 'commander';
import { FieldMatcher, newsFields } from '../../core/corpus/fields/matcher';
import { readFields } from '../../core/corpus/fields/passages';
import { readDictionary, termsIn } from '../../io/corpus/dictionary-file';
import type { ReadOptions } from '../options';
import { perDocument, type DocumentCommand, type DocumentOptions } from '../per-document';
import { projectIn } from '../projects';
import { printable } from '../terminal';

interface Options extends ReadOptions {
  readonly dictionary?: string;
}

const matchers = new Map<string, FieldMatcher>();

function matcherAt(path: string): FieldMatcher {
  if (!matchers.has(path)) matchers.set(path, new FieldMatcher(termsIn(readDictionary(path))));
  return matchers.get(path)!;
}

const apply = perDocument({
  description: "Give each document's field, and cut it into passages",
  options: [new Option('-d, --dictionary <file>', "the field terms (default: the project's, or else those of news)")],
  async result(analysis, options: Options, { path }) {
    const dictionary = options.dictionary ?? (await projectIn(dirname(path), options))?.fields;
    return readFields(analysis, dictionary === undefined ? newsFields(analysis.engine) : matcherAt(dictionary));
  },
  layout: ({ format }) => ({
    columns: [...(format === 'csv' ? ['label'] : []), 'start', 'end', 'passage', 'terms'],
    rows: ({ label, passages }) =>
      passages.map(({ range: [start, end], label: passage, terms }) => {
        return { label, start, end, passage, terms: terms.join(', ') };
      }),
    remark: ({ label }) => `Field: ${label === null ? 'none' : printable(label)}`,
  }),
});

export const command: DocumentCommand = {
  ...apply,
  run(paths, options: DocumentOptions & Options, name) {
    // A dictionary that cannot be read ends the run before anything is printed.
    if (options.dictionary !== undefined) matcherAt(options.dictionary);
    return apply.run(paths, options, name);
  },
};
