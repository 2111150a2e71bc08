/** A model as one JSON file. Its three long arrays are bytes in Base64. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { ShobdoError } from '../errors';
import { hashOf } from '../hash';
import { FAMILY_NAMES, type Family } from './families';
import type { Model } from './model';
import { RECIPES } from './recipes';
import type { Shares } from './vectors';

const FORMAT = 'shobdo-classifier';
const VERSION = 1;
/** A weight is stored as the square root of its share of the largest, in this many steps either side of zero. */
const STEPS = 127;
const MAX_GAP = 255;

const NUMBER = v.pipe(v.number(), v.finite());
/** The checksum is that of these members in this order, whatever their order in the file. */
const BODY = v.object({
  labels: v.pipe(v.array(v.string()), v.minLength(1)),
  multiple: v.boolean(),
  shares: v.record(v.picklist(FAMILY_NAMES), v.pipe(NUMBER, v.gtValue(0))),
  fewestWords: NUMBER,
  leastKnown: NUMBER,
  biases: v.array(NUMBER),
  links: v.array(v.array(NUMBER)),
  thresholds: v.array(NUMBER),
  largestWeight: NUMBER,
  buckets: v.string(),
  rarities: v.string(),
  weights: v.array(v.string()),
});

export function formatModel(model: Model): string {
  const { labels, multiple, shares, fewestWords, leastKnown, biases, links, thresholds } = model;
  const largestWeight =
    Math.max(...model.weights.map((own) => own.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0))) || 1;
  const stepOf = (weight: number): number =>
    STEPS + Math.sign(weight) * Math.round(STEPS * Math.sqrt(Math.abs(weight) / largestWeight));
  const body = {
    ...{ labels, multiple, shares, fewestWords, leastKnown, biases, links, thresholds, largestWeight },
    buckets: toBase64(gapsOf(model.buckets)),
    rarities: toBase64(model.rarities),
    weights: model.weights.map((own) => toBase64(Uint8Array.from(own, stepOf))),
  };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(body), ...body }, null, 1)}\n`;
}

const checksumOf = (body: object): number => hashOf(JSON.stringify(v.parse(BODY, body)));

/** The order of the families counts. A formatter may have sorted them, and then the recipe still has their order. */
function ordersOf(shares: Shares): Shares[] {
  const like = (other: Shares): Shares =>
    Object.fromEntries(
      (Object.keys(other) as Family[]).flatMap((family) => (shares[family] ? [[family, shares[family]]] : [])),
    );
  return [shares, ...Object.values(RECIPES).map((recipe) => ({ ...like(recipe.shares), ...shares }))];
}

/** Whether a file names itself as a model, whatever became of the rest. */
export function looksLikeModel(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** Throws an error that says what is wrong with the file, and what to do. */
export function parseModel(text: string): Model {
  const damaged = new ShobdoError(
    'invalid-model',
    'this classifier is damaged. Restore it from a copy, or delete it and train it again.',
  );
  const foreign = new ShobdoError('invalid-model', 'this is not a classifier.');
  let file: Record<string, unknown> | null;
  try {
    file = JSON.parse(text) as typeof file;
  } catch {
    throw looksLikeModel(text) ? damaged : foreign;
  }
  const { format, version, checksum } = file ?? {};
  if (format !== FORMAT) throw foreign;
  if (typeof version === 'number' && version > VERSION) {
    throw new ShobdoError(
      'invalid-model',
      `this classifier has format version ${version}, and this Shobdo reads version ${VERSION}. Update Shobdo.`,
    );
  }
  const parsed = v.safeParse(BODY, file);
  if (version !== VERSION || !parsed.success) throw damaged;
  const shares = ordersOf(parsed.output.shares).find((shares) => checksumOf({ ...parsed.output, shares }) === checksum);
  if (!shares) throw damaged;

  const { largestWeight, buckets, rarities, weights, ...rest } = parsed.output;
  const levels = Float32Array.from(
    { length: 256 },
    (_, step) => (largestWeight * (step - STEPS) * Math.abs(step - STEPS)) / STEPS ** 2,
  );
  return {
    ...rest,
    shares,
    buckets: bucketsOf(fromBase64(buckets)),
    rarities: fromBase64(rarities),
    weights: weights.map((own) => new Float32Array(fromBase64(own)).map((step) => levels[step])),
  };
}

/** The distance from each bucket to the next. The greatest byte means that the distance goes on in the next byte. */
function gapsOf(buckets: Int32Array): Uint8Array {
  const bytes: number[] = [];
  buckets.forEach((bucket, i) => {
    let gap = bucket - (buckets[i - 1] ?? 0);
    for (; gap >= MAX_GAP; gap -= MAX_GAP) bytes.push(MAX_GAP);
    bytes.push(gap);
  });
  return Uint8Array.from(bytes);
}

function bucketsOf(gaps: Uint8Array): Int32Array {
  const buckets = new Int32Array(gaps.length);
  let count = 0;
  for (let i = 0, bucket = 0; i < gaps.length; i++) {
    bucket += gaps[i];
    if (gaps[i] < MAX_GAP) buckets[count++] = bucket;
  }
  return buckets.subarray(0, count);
}
