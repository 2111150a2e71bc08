/**
 * Prints the real-word figures of `docs/context.md`, and then what the check flags in the news as it was published.
 * Which of those flags are false has to be found by reading them.
 */
import type { Analysis } from '../../src/core/analysis';
import { sum } from '../../src/core/arithmetic';
import { problemsOf, type Problem } from '../../src/core/writing/checks';
import { corpusTexts } from '../general-corpus';
import { engine } from './corpus';
import { plantErrors } from './planted';

/** No model learned from these, and the check's weights were set on other held-out sources. */
const SOURCES = { news: /samakal/, fiction: /bibhutibhushan|অদ্বৈত মল্ল/ };
const CONTEXT = 25;

const flagsOf = (analysis: Analysis): Problem[] => problemsOf(analysis, analysis.prose.text, ['real-word']);

const texts = [...corpusTexts(['news', 'literature'])];
for (const [name, pattern] of Object.entries(SOURCES)) {
  const distinct = new Set(texts.filter(({ source }) => pattern.test(source)).map(({ text }) => text));
  const documents = Array.from(distinct, (text) => engine.analyse(text));
  const planted = plantErrors(documents);
  const fixed = planted.flatMap(({ text, answers }) => {
    const analysis = engine.analyse(text);
    return flagsOf(analysis).filter(({ range, fixes }) => fixes[0] === answers.get(analysis.tokenAt(range[0])));
  });
  const flags = documents.flatMap((analysis) => {
    const { text } = analysis.prose;
    return flagsOf(analysis).map(({ range: [start, end], fixes }) => {
      const context = text.slice(Math.max(0, start - CONTEXT), end + CONTEXT).replace(/\s+/g, ' ');
      return `${text.slice(start, end)} → ${fixes[0]}\t${context}`;
    });
  });
  console.log(`${name}: ${fixed.length} of ${sum(planted.map(({ answers }) => answers.size))} planted errors fixed`);
  console.log(`${name}: ${flags.length} flags in ${sum(documents.map(({ tokens }) => tokens.count))} words`);
  if (name === 'news') console.log(flags.sort().join('\n'));
}
