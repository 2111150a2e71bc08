/** Chooses a reading for each token, from its neighbours and from the other forms in its document. */
import { Gap } from '../text/gaps';
import type { Tokens } from '../text/tokens';
import { cueOfGap } from './cues';
import type { Inflection } from './inflection';
import { POSTPOSITION_TESTS } from './postpositions';
import { POSTPOSITION, ROLES } from './roles';
import { Trait, type Vocabulary } from './vocabulary';

/** A word that a document has in another form is at least as likely as one in this many tokens of the language. */
const SEEN_WORD = -Math.log(20_000);
/** A form that keeps coming back unchanged, as কারাতে does, is likely to be the word itself. */
const REPEAT = 2.2;
const REGISTER = 3;

/** The index in `vocabulary.readings` for each token. */
export function chooseReadings(
  tokens: Tokens,
  vocabulary: Vocabulary,
  note?: (token: number, reading: number, score: number) => void,
): Int32Array {
  vocabulary.analyseNewForms();
  const { count, forms, gaps } = tokens;
  const { firstReadings, cues, traits, scores, roles } = vocabulary;
  const { before, after } = vocabulary.analyser.cues;
  const { open, sadhuOdds } = survey(tokens, vocabulary);
  const support = supportIn(open, vocabulary);
  const chosen = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const form = forms[i];
    const trait = traits[form];
    chosen[i] = firstReadings[form];
    if (!(trait & Trait.Ambiguous)) continue;
    const left = cueOfGap(i === 0 ? Gap.End : gaps[i - 1]);
    const right = cueOfGap(gaps[i]);
    const leftRow = ROLES.length * (left < 0 ? cues[forms[i - 1]] : left);
    const rightRow = ROLES.length * (right < 0 ? cues[forms[i + 1]] : right);
    const isTested = (trait & Trait.Postposition) !== 0;
    const verdict =
      isTested &&
      isPostposition(vocabulary, form, left < 0 ? chosen[i - 1] : -1, right < 0 ? firstReadings[forms[i + 1]] : -1);
    let best = -Infinity;
    for (let id = firstReadings[form]; id < firstReadings[form + 1]; id++) {
      const role = roles[id];
      if (isTested && verdict !== (role === POSTPOSITION)) continue;
      let total = scores[id] + before[leftRow + role] + after[rightRow + role];
      if (trait & Trait.Open) total += support.get(id) ?? 0;
      if (trait & Trait.Sadhu && vocabulary.readings[id].register === 'sadhu') total += sadhuOdds;
      note?.(i, id, total);
      if (total <= best) continue;
      best = total;
      chosen[i] = id;
    }
  }
  return chosen;
}

interface Survey {
  /** What the register adds to a sadhu reading: মরিয়া is a verb in Bankim, and an adjective in the news. */
  readonly sadhuOdds: number;
  /** How often each open form occurs. */
  readonly open: ReadonlyMap<number, number>;
}

function survey({ count, forms }: Tokens, { traits }: Vocabulary): Survey {
  const open = new Map<number, number>();
  let sadhu = 0;
  let cholito = 0;
  for (let i = 0; i < count; i++) {
    const trait = traits[forms[i]];
    sadhu += (trait & Trait.Sadhu) / Trait.Sadhu;
    cholito += (trait & Trait.Cholito) / Trait.Cholito;
    if (trait & Trait.Open) open.set(forms[i], (open.get(forms[i]) ?? 0) + 1);
  }
  return { open, sadhuOdds: cholito > 4 * sadhu ? -REGISTER : sadhu > Math.max(1, cholito) ? REGISTER : 0 };
}

/** The neighbours are given as readings, or as -1 where punctuation stands between. */
function isPostposition(
  { readings, firstReadings, roles }: Vocabulary,
  form: number,
  left: number,
  right: number,
): boolean {
  const test = POSTPOSITION_TESTS.get(readings[roles.indexOf(POSTPOSITION, firstReadings[form])].lemma);
  return test?.(left < 0 ? undefined : readings[left], right < 0 ? undefined : readings[right]) ?? false;
}

/** What each reading of an open form gains from the document having the same word in another form. */
function supportIn(
  open: Survey['open'],
  { readings, firstReadings, traits, forms: { keys } }: Vocabulary,
): Map<number, number> {
  // The first inflection that each word is seen in, or null once it is seen in two. Emphatics prove nothing.
  const seen = new Map<number, Inflection | null>();
  for (const form of open.keys()) {
    for (let id = firstReadings[form]; id < firstReadings[form + 1]; id++) {
      const { word, inflection } = readings[id];
      if (inflection.tense) continue;
      const earlier = seen.get(word);
      seen.set(word, earlier === undefined || earlier === inflection ? inflection : null);
    }
  }

  const support = new Map<number, number>();
  for (const [form, repeats] of open) {
    for (let id = firstReadings[form]; traits[form] & Trait.Ambiguous && id < firstReadings[form + 1]; id++) {
      const { word, lexeme, lemma } = readings[id];
      if (seen.get(word) === null) support.set(id, Math.max(0, SEEN_WORD - lexeme.logFrequency));
      else if (repeats > 1 && lemma === keys[form]) support.set(id, REPEAT * Math.log(repeats));
    }
  }
  return support;
}
