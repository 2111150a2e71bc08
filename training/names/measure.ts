/** Scores the tagger by exact spans and types. With `test` after the data folder, it scores the parts kept for the end. */
import { mentionsOf } from '../../src/core/names/mentions';
import { NAME_TYPES } from '../../src/core/names/name';
import { analyseGivenTokens } from '../../src/results/given-tokens';
import { readRows, sourceEngine } from '../data';
import { headlines, typeOfTag, type TaggedRow } from './labelled';

const engine = sourceEngine();

function goldSpans(tags: readonly string[]): [first: number, last: number, type: number][] {
  const spans: [number, number, number][] = [];
  tags.forEach((tag, i) => {
    const [last, type] = [spans.at(-1), typeOfTag(tag)];
    if (tag.startsWith('I') && last?.[1] === i - 1 && last[2] === type) last[1] = i;
    else if (type >= 0) spans.push([i, i, type]);
  });
  return spans;
}

/** A gold span of optional words alone counts neither for nor against. */
function report(name: string, rows: readonly TaggedRow[]): void {
  let [right, found, wanted] = [0, 0, 0];
  for (const { tokens, tags, optional = [] } of rows) {
    const mentions = mentionsOf(analyseGivenTokens(engine, engine.analyse(tokens.join(' ')), tokens));
    const got = new Set(mentions.map(({ span, type }) => String([...span, NAME_TYPES.indexOf(type)])));
    found += got.size;
    for (const span of goldSpans(tags)) {
      const isFound = Number(got.has(String(span)));
      if (optional.filter((i) => i >= span[0] && i <= span[1]).length > span[1] - span[0]) found -= isFound;
      else [right, wanted] = [right + isFound, wanted + 1];
    }
  }
  const [precision, recall, f1] = [right / found, right / wanted, (2 * right) / (found + wanted)].map((x) =>
    x.toFixed(3),
  );
  console.log(`${name}: ${wanted} names, precision ${precision}, recall ${recall}, F1 ${f1}`);
}

const split = process.argv[3] === 'test' ? 'test' : 'dev';
report(`Headlines, ${split}`, headlines(split));
report(
  `BanNERD, ${split}`,
  readRows<TaggedRow>('entities/bannerd.jsonl').filter((_, i) => i % 2 === Number(split === 'test')),
);
