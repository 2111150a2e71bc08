/**
 * The second pass, which corrects the labels by what the whole text says of each stem. A text mostly uses a word in one
 * sense (Gale, Church and Yarowsky 1992), so অপূর্ব is a name in a story where it speaks and is spoken to.
 */
import { grown, pooledInt32 } from '../../text/arrays';
import { beginLabel, isInside, Link, typeOfLabel, type Chain } from './chain';
import { collocationPenalty, evidenceOf, gainOf, posteriorOf } from './evidence';
import { FormFlag, type FormTable } from './form-table';
import { SCALE } from './model';

const PERSON = beginLabel(0);

/** What is summed for each stem. */
const enum Sum {
  Count,
  Gain,
  Posterior,
  /** How often it is in a person's name of several words. */
  InFullName,
  /** How often it is a name of one word, for each of the three types. */
  Alone,
  /** The log odds that an occurrence is a person's name, before its own evidence, or 0 if the stem is no one's name. */
  NameOdds = Alone + 3,
  Width,
}

/** Stems with these odds are nouns for people, such as মা and রাজা. They stand where names do, and are none. */
export const NEVER = -100;
const FULL_NAME_GAIN = 5;
const MIN_MEAN_GAIN = 0.1;
/** To overrule the corpus, which knows a word as a place or an organisation, a text must be plainer. */
const MIN_MEAN_GAIN_TO_RETYPE = 0.9;

/** All zeros between calls. */
let sums = new Float32Array(1024 * Sum.Width);

export function reviseLabels(chain: Chain, table: FormTable, labels: Uint8Array): void {
  const { count, forms, links } = chain;
  const { flags, stems } = table;
  sums = grown(sums, stems.length * Sum.Width);
  const evidence = pooledInt32(count);
  const isAlone = (i: number): boolean => !isInside(labels[i]) && (i + 1 === count || !isInside(labels[i + 1]));
  const seen: number[] = [];

  for (let i = 0; i < count; i++) {
    if (!(flags[forms[i]] & FormFlag.Content)) continue;
    const at = stems[forms[i]] * Sum.Width;
    if (sums[at + Sum.Count]++ === 0) seen.push(stems[forms[i]]);
    if (labels[i] !== 0) {
      if (isAlone(i)) sums[at + Sum.Alone + typeOfLabel(labels[i])]++;
      else {
        if (typeOfLabel(labels[i]) === 0) sums[at + Sum.InFullName]++;
        sums[at + Sum.Posterior] += 0.5;
        continue;
      }
    }
    evidence[i] = evidenceOf(chain, table, i);
    if (evidence[i] > -2 * SCALE && table.characterOdds[stems[forms[i]]] >= -6)
      evidence[i] = Math.max(-8 * SCALE, evidence[i] - collocationPenalty(chain, table, i));
    sums[at + Sum.Gain] += gainOf(evidence[i]);
    sums[at + Sum.Posterior] += posteriorOf(evidence[i]);
  }
  for (const stem of seen)
    sums[stem * Sum.Width + Sum.NameOdds] = nameOdds(stem * Sum.Width, table.characterOdds[stem]);

  for (let i = 0; i < count; i++) {
    const flag = flags[forms[i]];
    if (!(flag & FormFlag.Content)) continue;
    const at = stems[forms[i]] * Sum.Width;
    const odds = sums[at + Sum.NameOdds];
    if ((odds === 0 && labels[i] === 0 && flag & FormFlag.Ordinary) || !isAlone(i)) continue;
    if (odds !== 0) {
      const score = odds + evidence[i] / SCALE + (flag & FormFlag.Ordinary ? 0 : 2);
      labels[i] =
        score > 0 && !(flag & FormFlag.Impersonal && flag & FormFlag.Ordinary)
          ? PERSON
          : labels[i] === PERSON
            ? 0
            : labels[i];
    } else if (labels[i] === 0) labels[i] = usualLabel(at);
    else if (labels[i] === PERSON && isRefuted(at, flag, table.characterOdds[stems[forms[i]]])) labels[i] = 0;
  }

  // Two names side by side are two people if each stands alone more often than in a longer name.
  const standsAlone = (i: number): boolean => {
    const at = stems[forms[i]] * Sum.Width;
    return sums[at + Sum.NameOdds] !== 0 && sums[at + Sum.Count] > 2 * sums[at + Sum.InFullName];
  };
  for (let i = 1; i < count; i++) {
    if (labels[i] !== PERSON + 1) continue;
    if (standsAlone(i) && (standsAlone(i - 1) || links[i] === Link.Hyphen)) labels[i] = PERSON;
  }
  for (const stem of seen) for (let k = 0; k < Sum.Width; k++) sums[stem * Sum.Width + k] = 0;
}

function nameOdds(at: number, priorOdds: number): number {
  const count = sums[at + Sum.Count];
  const gain = sums[at + Sum.Gain] + (sums[at + Sum.InFullName] > 0 ? FULL_NAME_GAIN : 0);
  const isOtherType = sums[at + Sum.Alone + 1] + sums[at + Sum.Alone + 2] > sums[at + Sum.Alone];
  if (count < 2 || priorOdds === NEVER || gain + priorOdds <= 0) return 0;
  if (gain < count * (isOtherType ? MIN_MEAN_GAIN_TO_RETYPE : MIN_MEAN_GAIN)) return 0;
  const named = sums[at + Sum.Posterior];
  return Math.max(0.1, Math.log((named + 2) / (count - named + 0.5)) + 1);
}

/** The label of a stem that is a name by itself in at least half of its places, or O. */
function usualLabel(at: number): number {
  let type = 0;
  for (let other = 1; other < 3; other++) if (sums[at + Sum.Alone + other] > sums[at + Sum.Alone + type]) type = other;
  return 2 * sums[at + Sum.Alone + type] >= sums[at + Sum.Count] ? beginLabel(type) : 0;
}

const isRefuted = (at: number, flag: FormFlag, priorOdds: number): boolean =>
  priorOdds === NEVER ||
  ((flag & FormFlag.Ordinary) !== 0 && sums[at + Sum.Gain] < -3 && sums[at + Sum.InFullName] === 0);
