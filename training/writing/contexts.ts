/** Writes `models/contexts.txt`: which words stand near each word that has a sound-alike. Run `spelling.ts` first. */
import { hashOf } from '../../src/core/hash';
import { addressOf, BUCKET, LEVELS, PLACES, visitClues } from '../../src/core/writing/contexts';
import { confusionSets } from '../../src/core/writing/confusion-sets';
import { clueText } from '../../src/core/writing/real-words';
import { StringTable } from '../../src/core/text/string-table';
import { grown } from '../../src/core/text/arrays';
import { Tally, writeModel } from '../data';
import { readCorpus } from './corpus';

const SLOTS = 360_000;
/** A count is discounted, and both it and its expectation are smoothed, so that one meeting says little. */
const DISCOUNT = 0.6;
const SMOOTHING = 0.08;
const MAX_NAMES = 2 ** 21;

const corpus = [...readCorpus()].map(([analysis]) => analysis);
const confusable = new Set<string>();
for (const analysis of corpus) {
  const setAt = confusionSets(analysis);
  for (let token = 0; token < analysis.tokens.count; token++) {
    if (analysis.readings[token].lexeme.source === 'guess') continue;
    for (const { reading } of setAt(token) ?? []) confusable.add(reading.lexeme.head);
  }
}

// A pair is one number, so that sorting counts them.
const names = new StringTable();
const wordTotals = new Tally<number>();
const placeTotals = PLACES.map(() => 0);
let clueTotals = new Int32Array(0);
let pairs = new Float64Array(2 ** 25);
let used = 0;
for (const analysis of corpus) {
  analysis.readings.forEach((_reading, token) => {
    // A member of a confusion set is known by its likeliest reading, whatever the context makes of it.
    const { head } = analysis.entry(token).readings[0].lexeme;
    const word = confusable.has(head) ? names.add(head) : -1;
    visitClues(analysis, token, (place, other) => {
      const clue = PLACES.length * names.add(clueText(analysis, place, other)) + place;
      (clueTotals = grown(clueTotals, clue + 1))[clue]++;
      placeTotals[place]++;
      if (word < 0) return;
      wordTotals.add(PLACES.length * word + place);
      pairs[used++] = word * MAX_NAMES * PLACES.length + clue;
    });
  });
}
if (used > pairs.length) throw new Error('The corpus has more pairs than there is room for.');
pairs = pairs.subarray(0, used).sort();

const entries: { word: number; clue: number; weight: number; worth: number }[] = [];
function consider(word: number, clue: number, count: number): void {
  const place = clue % PLACES.length;
  const total = wordTotals.of(PLACES.length * word + place);
  const expected = (total * clueTotals[clue]) / placeTotals[place];
  const weight = Math.log((Math.max(0, count - DISCOUNT) + SMOOTHING) / (expected + SMOOTHING));
  if (weight > -1 && weight < 0.7) return;
  // The evidence for a pair, with a lift for rare words, which would otherwise get no room at all.
  const worth = (Math.abs(weight) * (weight > 0 ? count - DISCOUNT : expected / 4)) / total ** 0.4;
  if (count > 1 || weight < 0 || total < 200)
    entries.push({ word, clue, weight: Math.max(weight, -Math.log(1 + expected)), worth });
}
const frequentClues = [...clueTotals.keys()].filter((clue) => clueTotals[clue] >= 1000 && clue % PLACES.length < 2);
for (let i = 0; i < used;) {
  const word = Math.floor(pairs[i] / (MAX_NAMES * PLACES.length));
  const base = word * MAX_NAMES * PLACES.length;
  const counts = new Tally<number>();
  for (; pairs[i] < base + MAX_NAMES * PLACES.length; i++) counts.add(pairs[i] - base);
  for (const [clue, count] of counts) consider(word, clue, count);
  for (const clue of frequentClues)
    if (!counts.has(clue) && (wordTotals.of(PLACES.length * word) * clueTotals[clue]) / placeTotals[0] > 2)
      consider(word, clue, 0);
}

const slots = new Uint16Array(SLOTS);
for (const { word, clue, weight } of entries.sort((a, b) => b.worth - a.worth).slice(0, 1.2 * SLOTS)) {
  const clueHash = hashOf(names.get(Math.floor(clue / PLACES.length)));
  const [bucket, print] = addressOf(hashOf(names.get(word)), clue % PLACES.length, clueHash, SLOTS);
  const free = slots.subarray(bucket, bucket + BUCKET).indexOf(0);
  const distances = LEVELS.map((level) => Math.abs(level - weight));
  if (free >= 0) slots[bucket + free] = (print << 4) | distances.indexOf(Math.min(...distances));
}
console.log(`${confusable.size} words in confusion sets, ${entries.length} telling pairs`);
writeModel('contexts.txt', Buffer.from(slots.buffer).toString('base64'));
