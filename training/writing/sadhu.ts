/**
 * Writes `models/sadhu.json`. A form that is as common in cholito as in sadhu is a look-alike, and the forms that have
 * no look-alike show what stands beside a verb. No labels are needed.
 */
import type { Analysis } from '../../src/core/analysis';
import type { Lexeme, Reading } from '../../src/core/morphology/reading';
import { lemmaOfRoot } from '../../src/core/morphology/verb-stems';
import { Gap } from '../../src/core/text/gaps';
import { cholitoLemma, sadhuFormOf, type SadhuForm } from '../../src/core/writing/sadhu/forms';
import { choiceOf, cuesOf, type Choice, type SadhuTables, type Side } from '../../src/core/writing/sadhu/model';
import { isPresent } from '../../src/core/writing/sadhu/negation';
import { rounded, sourceEngine, Tally, writeModel } from '../data';
import { trainingTexts } from '../general-corpus';

/** A text has a register if that has this many times the markers of the other. */
const MAJORITY = { sadhu: 4, cholito: 30 };
/** Slips and quotations bring a sadhu form into cholito text at up to this share of its rate in sadhu. */
const LEAK = 0.001;
/** A form that has a look-alike is a verb at most this many times as often as the verb's other forms suggest. */
const MAX_EXCESS = 5;
/** A word's likelihood ratio is smoothed towards that of its class with this many examples. */
const SMOOTHING = 6;
/** A word is listed only if its log ratio is this far from that of its class. */
const MIN_DIFFERENCE = 1;
/** A shorter line of literature may be verse, which takes sadhu forms freely. */
const MIN_PARAGRAPH_LENGTH = 15;
/** A paragraph with more sadhu forms than one in this many words quotes sadhu. */
const WORDS_PER_LOOK_ALIKE = 100;
/** A verb with fewer cholito forms in the corpus belongs to verse and to old prose. */
const MIN_CHOLITO_USES = 2;
const MIN_RATE = 0.01;
const MAX_LOG_RATIO = 5;
const SIDES: readonly Side[] = ['before', 'after'];

const engine = sourceEngine();
/** Sadhu text, cholito literature, and the rest of cholito. */
type Kind = 'sadhu' | 'literature' | 'news';
const words = new Tally<Kind>();
const uses = { sadhu: new Tally<string>(), literature: new Tally<string>(), news: new Tally<string>() };
/** By root, the uses of forms that only a cholito verb has. */
const cholitoUses = new Tally<string>();
const forms = new Map<string, { form: SadhuForm; rival: number }>();
const denials = { yes: new Tally<string>(), no: new Tally<string>() };
/** By choice and side, then by cue. */
const examples = new Map<string, { yes: Tally<string>; no: Tally<string>; kinds: Map<string, string> }>();

function addExample(analysis: Analysis, token: number, choice: Choice, answer: 'yes' | 'no', sides = SIDES): void {
  for (const side of sides) {
    const name = `${choice} ${side}`;
    if (!examples.has(name)) examples.set(name, { yes: new Tally(), no: new Tally(), kinds: new Map() });
    const table = examples.get(name)!;
    const [word, kind] = cuesOf(analysis, token, side);
    for (const cue of ['(all)', kind, word]) if (cue) table[answer].add(cue);
    if (word && !table.kinds.has(word)) table.kinds.set(word, kind);
  }
}

const isNoun = ({ lexeme }: Reading): boolean => lexeme.source === 'lexicon';
const isPlainlySadhu = (form?: SadhuForm): boolean => form !== undefined && !form.isShared && !form.hasShortEnding;

function registerOf(analysis: Analysis): 'sadhu' | 'cholito' | undefined {
  const formAt = sadhuFormOf(analysis);
  let [sadhu, cholito] = [0, 0];
  analysis.readings.forEach(({ register, inflection, wordClass }, token) => {
    if (isPlainlySadhu(formAt(token))) sadhu++;
    else if (register === 'cholito' && (wordClass === 'pronoun' || inflection.tense?.includes(' '))) cholito++;
  });
  return sadhu > MAJORITY.sadhu * cholito ? 'sadhu' : cholito > MAJORITY.cholito * sadhu ? 'cholito' : undefined;
}

/** Marks the tokens of a cholito text outside its verse and its sadhu quotations, where a sadhu form is a look-alike. */
function pureTokens(analysis: Analysis, kind: Kind): Uint8Array {
  const formAt = sadhuFormOf(analysis);
  const isPure = new Uint8Array(analysis.tokens.count);
  let [first, sadhu, plain] = [0, new Set<string>(), 0];
  analysis.tokens.gaps.subarray(0, isPure.length).forEach((gap, token) => {
    const form = formAt(token);
    if (form && !form.isShared) sadhu.add(form.base);
    if (isPlainlySadhu(form)) plain++;
    if (!(gap & Gap.Line)) return;
    const length = token + 1 - first;
    const isProse = kind === 'news' || length >= MIN_PARAGRAPH_LENGTH;
    if (isProse && sadhu.size + plain <= 1 + length / WORDS_PER_LOOK_ALIKE) isPure.fill(1, first, token + 1);
    [first, sadhu, plain] = [token + 1, new Set(), 0];
  });
  return isPure;
}

function countVerbs(analysis: Analysis, token: number): void {
  const reading = analysis.reading(token);
  const { readings } = analysis.entry(token);
  const choice = choiceOf(reading);
  if (choice && reading.register === 'sadhu' && !readings.some(isNoun)) addExample(analysis, token, choice, 'yes');
  if (!readings.every(({ lexeme }) => isNoun(reading) && !lexeme.verb)) return;
  // An infinitive and a conditional look like a locative, and the other forms like a bare noun or an adjective.
  const rivals: Partial<Record<string, Choice[]>> = {
    locative: ['infinitive', 'conditional'],
    nominative: ['finite', 'participle'],
  };
  for (const rival of rivals[reading.inflection.case ?? ''] ?? []) addExample(analysis, token, rival, 'no');
}

/** Cholito spells apart what sadhu does not: থেকে from হতে, and করেনি from ঝুলি নেই. */
function countPairs(analysis: Analysis, token: number, register: 'sadhu' | 'cholito'): void {
  const key = analysis.key(token);
  const { lemma, inflection, wordClass } = analysis.reading(token);
  const isJoined = analysis.tokens.gaps[token] === 0;
  if (key === 'থেকে' && wordClass === 'postposition') addExample(analysis, token, 'source', 'yes');
  else if (/^হই?তে/.test(key)) {
    // After an adjective it is "to be", and before a noun or a pronoun it is "from".
    if (token > 0 && analysis.reading(token - 1).wordClass === 'adjective')
      addExample(analysis, token, 'source', 'no', ['after']);
    else if (register === 'sadhu' && isJoined && /noun/.test(analysis.reading(token + 1).wordClass))
      addExample(analysis, token, 'source', 'yes', ['before']);
  } else if (lemma === 'হওয়া') addExample(analysis, token, 'source', 'no', ['before']);

  if (inflection.negative && key.endsWith('নি')) {
    denials.yes.add(key.slice(0, -'নি'.length));
    addExample(analysis, token, 'denial', 'yes', ['before']);
  } else if (isJoined && analysis.key(token + 1) === 'নেই') {
    const { readings } = analysis.entry(token);
    if (!readings.some(({ lexeme }) => lexeme.verb)) addExample(analysis, token, 'denial', 'no', ['before']);
    // The participle of বসে নেই is বসিয়া in sadhu, so it is no rival there.
    else if (readings.some(isPresent) && !readings.some((other) => other.inflection.tense === 'participle'))
      denials.no.add(key);
  }
}

for (const { text, genre } of trainingTexts(['news', 'damaged news', 'encyclopaedia', 'literature'])) {
  const analysis = engine.analyse(text);
  const register = registerOf(analysis);
  if (!register) continue;
  const formAt = sadhuFormOf(analysis);
  const kind = register === 'sadhu' ? register : genre === 'literature' ? genre : 'news';
  const isPure = register === 'cholito' ? pureTokens(analysis, kind) : undefined;
  for (let token = 0; token < analysis.tokens.count; token++) {
    if (register === 'sadhu') countVerbs(analysis, token);
    countPairs(analysis, token, register);
    if (isPure && !isPure[token]) continue;
    words.add(kind);
    const form = formAt(token);
    const { readings } = analysis.entry(token);
    if (register === 'cholito' && !form && readings.every(({ lexeme }) => lexeme.source !== 'lexicon')) {
      for (const { lexeme, inflection } of readings)
        if (inflection.register === 'cholito' && !inflection.colloquial) cholitoUses.add(lexeme.verb?.root ?? '');
    }
    if (!form || form.isShared) continue;
    uses[kind].add(form.base);
    if (forms.has(form.base) || form.base !== analysis.key(token)) continue;
    const rival = readings.find((other) => isNoun(other) && other.inflection.case === 'locative');
    forms.set(form.base, { form, rival: rival && form.reading?.lexeme.verb ? 1e6 * Math.exp(rival.score) : 0 });
  }
}

function ratesOf(): SadhuTables['rates'] {
  const rateOf = (kind: Kind, base: string): number => (1e6 * uses[kind].of(base)) / words.of(kind);
  const otherIn = (kind: Kind, base: string): number =>
    Math.max(0, rateOf(kind, base) - LEAK * rateOf('sadhu', base) - (kind === 'literature' ? 1e6 / words.of(kind) : 0));
  const cellOf = ({ inflection: { tense, person } }: Reading): string => `${tense} ${person}`;
  const [byVerb, byCell] = [new Tally<Lexeme>(), new Tally<string>()];
  let total = 0;
  for (const [base, { form }] of forms) {
    if (!form.reading?.lexeme.verb) continue;
    const rate = Math.max(0, rateOf('sadhu', base) - otherIn('literature', base));
    if (otherIn('literature', base) < rate / 10) byVerb.add(form.reading.lexeme, rate);
    byCell.add(cellOf(form.reading), rate);
    total += rate;
  }
  const rates: SadhuTables['rates'] = {};
  for (const [base, { form, rival }] of forms) {
    const { reading, hasShortEnding } = form;
    // No other word has a long ending such as িয়াছি, so its uses in cholito are all slips.
    if (!hasShortEnding && reading?.lexeme.source !== 'function') continue;
    const [all, inNews] = [rateOf('sadhu', base), otherIn('news', base)];
    let other = Math.max(otherIn('literature', base), Math.min(rival, all / 2));
    // Rare words come in bursts, so a look-alike may be far commoner in cholito than in sadhu.
    let sadhu = Math.max(all - other, all / 20, MIN_RATE);
    // Few verbs have a sadhu present or imperative of their own, so the others say nothing about those.
    const isRegular = reading?.lexeme.verb && !['present', 'imperative'].includes(reading.inflection.tense!);
    if (isRegular && reading.register === 'sadhu' && other + inNews > all / 100) {
      const expected = (byVerb.of(reading.lexeme) * byCell.of(cellOf(reading))) / total;
      sadhu = Math.max(MIN_RATE, Math.min(Math.max(sadhu, Math.min(expected, all / 2)), MAX_EXCESS * expected));
      other = Math.max(other, all - sadhu);
    }
    const [a, b, c] = [sadhu, other, inNews].map((rate) => Number(rate.toPrecision(2)));
    if (b + c > 0 || uses.sadhu.of(base) > 1) rates[base] = b + c > 0 ? [a, b, c] : [a];
  }
  return rates;
}

function cueRatios(): SadhuTables['cues'] {
  const cues: SadhuTables['cues'] = {};
  const clamped = (ratio: number): number => rounded(Math.max(-MAX_LOG_RATIO, Math.min(MAX_LOG_RATIO, ratio)), 1);
  for (const [name, { yes, no, kinds }] of examples) {
    // The two answers get equal weight, so that the odds of a cue are its likelihood ratio.
    const smaller = Math.min(yes.of('(all)'), no.of('(all)'));
    const ratioOf = (cue: string, prior: number): number => {
      const [a, b] = [yes, no].map((tally) => (tally.of(cue) * smaller) / tally.of('(all)'));
      const share = 1 / (1 + Math.exp(-prior));
      return Math.log((a + SMOOTHING * share) / (b + SMOOTHING * (1 - share)));
    };
    for (const cue of new Set([...yes.keys(), ...no.keys()])) {
      const ofKind = ratioOf(kinds.get(cue) ?? cue, 0);
      const ratio = kinds.has(cue) ? ratioOf(cue, ofKind) : ofKind;
      const isWorthListing = kinds.has(cue)
        ? Math.abs(clamped(ratio) - clamped(ofKind)) > MIN_DIFFERENCE
        : cue !== '(all)';
      if (isWorthListing) cues[`${name} ${cue}`] = clamped(ratio);
    }
  }
  return cues;
}

function denialOdds(): SadhuTables['denials'] {
  const odds: SadhuTables['denials'] = {};
  for (const key of new Set([...denials.yes.keys(), ...denials.no.keys()])) {
    const hasRival =
      denials.no.has(key) || engine.analyser.parse(key).some(({ lexeme }) => lexeme.source === 'lexicon');
    if (hasRival) odds[key] = rounded(Math.log((denials.yes.of(key) + 0.2) / (denials.no.of(key) + 0.2)), 1);
  }
  return odds;
}

const sorted = <T>(table: Record<string, T>): Record<string, T> =>
  Object.fromEntries(Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1)));
const roots = new Set(Array.from(forms.values(), ({ form }) => form.reading?.lexeme.verb?.root ?? []).flat());
const archaic = [...roots]
  .filter((root) => cholitoUses.of(root) < MIN_CHOLITO_USES && cholitoLemma(lemmaOfRoot(root)) === lemmaOfRoot(root))
  .sort();
const tables: SadhuTables = {
  rates: sorted(ratesOf()),
  archaic,
  denials: sorted(denialOdds()),
  cues: sorted(cueRatios()),
};
console.log(Array.from(words, ([kind, count]) => `${count} words of ${kind}`).join(', '));
writeModel('sadhu.json', `${JSON.stringify(tables)}\n`);
