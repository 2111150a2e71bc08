/** How a stem ends, which decides the spelling of what follows it. */

/**
 * The last sound is a consonant (পাহাড়), a low vowel (কথা), a high vowel (নদী), or a diphthong or lone syllable that
 * takes a glide (বই, মা).
 */
export const SHAPES = ['consonant', 'low', 'high', 'glide'] as const;
export type Shape = (typeof SHAPES)[number];

/** Letters that cannot carry a vowel sign, and what they turn into before one: জগৎ, জগতের and রং, রঙের. */
export const BEFORE_VOWEL: Readonly<Record<string, string | undefined>> = { ৎ: 'ত', 'ং': 'ঙ' };

const ONE_SYLLABLE = /^[ক-হ]়?(?:্[ক-হ])*[াো]ঁ?$/;

export function shapeOf(stem: string): Shape {
  const code = stem.charCodeAt(stem.length - (stem.charCodeAt(stem.length - 1) === 0x981 ? 2 : 1));
  if (code >= 0x9bf && code <= 0x9c3) return 'high';
  if (code === 0x9be || code === 0x9c7 || code === 0x9cb)
    return stem.length < 5 && ONE_SYLLABLE.test(stem) ? 'glide' : 'low';
  // These are the independent vowels, the anusvara and the signs of the two diphthongs.
  return (code >= 0x982 && code <= 0x994) || code === 0x9c8 || code === 0x9cc ? 'glide' : 'consonant';
}
