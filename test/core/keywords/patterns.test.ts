import fc from 'fast-check';
import { expect, it } from 'vitest';
import { concordance } from '../../../src/core/keywords/concordance';
import { findTerm } from '../../../src/core/keywords/occurrences';
import { soupOf } from '../../damage';
import { engine } from '../../engine';

const PIECES = [...'নদী নদীর ঢাকা করে আর GPS ১২ ি ্ । , - ( [ * \\ \u200D \uD83D'.split(' '), ' ', ' ', ' ', '\n'];

it('any term is found only as whole tokens of the text, each with its own context', () => {
  const holds = fc.property(soupOf(PIECES), soupOf(PIECES, 3), (text, term) => {
    const analysis = engine.analyse(`${text} ${term}`);
    const spans = findTerm(analysis, term);
    const oneLine = analysis.prose.text.replace(/\s+/g, ' ');
    for (const [first, last] of spans) expect(last - first + 1).toBe(engine.analyse(term).tokens.count);
    for (const { left, match, right, range } of concordance(analysis, spans)) {
      expect(analysis.prose.text.slice(...range).replace(/\s+/g, ' ')).toBe(match);
      expect(oneLine).toContain(left + match + right);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});
