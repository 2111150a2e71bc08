/**
 * Real-word errors: a word is flagged where another in its confusion set fits the context far better. The choice is
 * naive Bayes with a cost for the typo.
 */
import type { Analysis } from '../analysis';
import { ROLES } from '../morphology/roles';
import { hashOf } from '../hash';
import { usesOf } from '../keywords/frequency';
import { Gap } from '../text/gaps';
import { confusionSets, type Member } from './confusion-sets';
import { Contexts, visitClues } from './contexts';
import { inSteps, perForm, tokenRange, type Finding, type Findings } from './finding';
import { houseOf } from './house';
import { correctionsIn, isFragment } from './misspellings';
import { isName, isPerson, RARE_WORD, standsAsName } from './names';
import { spellerOf, spellingOf } from './speller';

/** What each kind of evidence counts for. The clues have one weight for each of their `PLACES`. */
const WEIGHTS = { clues: [0.8, 0.8, 0.8], role: 0.4, repeat: 4, lead: 0.1, farLead: 4 };

/** A word stands for all its forms as a clue, but the word before tells most by its ending. */
export function clueText(analysis: Analysis, place: number, token: number): string {
  return place === 0 ? analysis.key(token) : analysis.readings[token].lexeme.head;
}

/** An unknown word is likelier a foreign name than a far typo, and so is a rare word that stands where names do. */
function mayBeName(analysis: Analysis, token: number, { cost, reading }: Member): boolean {
  const typed = analysis.readings[token];
  if (isName(analysis, token) || ((typed.isName || typed.lexeme.source === 'guess') && cost >= 2)) return true;
  return typed.lexeme.logFrequency < RARE_WORD && (isPerson(reading) || standsAsName(analysis, token));
}

/** Many numerals are other words too, but not at the end of a range: আট থেকে আশি. */
function endsRange(analysis: Analysis, token: number): boolean {
  return token > 1 && analysis.key(token - 1) === 'থেকে' && analysis.readings[token - 2].wordClass === 'number';
}

const hashOfKey = perForm(hashOf);

export function findRealWordErrors(analysis: Analysis): Findings {
  const { tokens, readings } = analysis;
  const contexts = analysis.model('contexts.txt', (text) => new Contexts(text));
  const setAt = confusionSets(analysis);
  const correctionsAt = correctionsIn(analysis);
  const houseFormAt = houseOf(analysis).formsIn(analysis);
  const keyHashAt = hashOfKey(analysis);
  const uses = usesOf(analysis);
  const headHashes = new Int32Array(analysis.idSpace.wordCount());
  const { before, after } = analysis.analyser.cues;
  /** What the word at a token adds to a role of its neighbour across a gap. */
  const cueAt = (odds: Float32Array, gap: number, token: number, role: number): number =>
    token < 0 || tokens.gaps[gap] & ~Gap.Hyphen ? 0 : odds[ROLES.length * analysis.cue(token) + role];

  return inSteps(tokens.count, (token): Finding | undefined => {
    const members = setAt(token);
    if (!members) return undefined;
    const scores = members.map(
      ({ prior, reading: { role } }) =>
        prior + WEIGHTS.role * (cueAt(before, token - 1, token - 1, role) + cueAt(after, token, token + 1, role)),
    );
    // A writer who uses a word more often than the language does means it.
    const { word, lexeme } = readings[token];
    const expected = tokens.count * Math.exp(lexeme.logFrequency);
    scores[0] += WEIGHTS.repeat * Math.max(0, Math.log(uses.of(word) / (1 + 2 * expected)));
    visitClues(analysis, token, (place, other) => {
      const reading = readings[other];
      const clue =
        place === 0 ? keyHashAt(other) : (headHashes[reading.word] ||= hashOf(clueText(analysis, place, other)));
      for (let i = 0; i < members.length; i++)
        scores[i] += WEIGHTS.clues[place] * contexts.weight(members[i].hash, place, clue);
    });
    const winner = scores.indexOf(Math.max(...scores));
    const best = members[winner];
    // That a word is rare is nothing against it: the context must speak for the other.
    const lead = scores[winner] - best.prior - (scores[0] - members[0].prior);
    if (
      lead < (best.cost >= 3 ? WEIGHTS.farLead : WEIGHTS.lead) &&
      spellerOf(analysis).spellings.has(spellingOf(members[0].form, members[0].reading))
    )
      return undefined;
    if (best === members[0] || mayBeName(analysis, token, best) || isFragment(analysis, token)) return undefined;
    if (endsRange(analysis, token) || houseFormAt(token) || correctionsAt(token).length > 0) return undefined;
    const message = `“${analysis.typed(token)}” may be a slip for “${best.form}”, which fits this context far better.`;
    return { range: tokenRange(analysis, token), message, fixes: [best.form] };
  });
}
