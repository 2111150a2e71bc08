import { LazyList } from '../../core/long-lists';
import { tokensOf } from '../../io/rows';
import { analyseGivenTokens } from '../given-tokens';
import { perDocument } from '../per-document';

export const command = perDocument({
  description: 'List the words and numbers of each document, with lemma and word class',
  options: [],
  result(scanned, _options, { row }) {
    const given = tokensOf(row);
    const analysis = given ? analyseGivenTokens(scanned, given) : scanned;
    const eachToken = <Item>(item: (token: number) => Item): LazyList<Item> =>
      new LazyList(analysis.tokens.count, item);
    return {
      sentences: new LazyList(analysis.sentences.count, (sentence) => analysis.sentence(sentence).range),
      tokens: given ?? eachToken((token) => analysis.typed(token)),
      lemmas: eachToken((token) => analysis.lemma(token)),
      classes: eachToken((token) => analysis.reading(token).wordClass),
      ranges: eachToken((token) => analysis.range([token, token])),
    };
  },
  layout: () => ({
    columns: ['start', 'end', 'class', 'token', 'lemma'],
    *rows({ tokens, lemmas, classes, ranges }) {
      for (let i = 0; i < ranges.length; i++) {
        const [start, end] = ranges.at(i);
        yield { start, end, class: classes.at(i), token: tokens.at(i), lemma: lemmas.at(i) };
      }
    },
  }),
});
