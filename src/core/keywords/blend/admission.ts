/** Which words and phrases can be keywords at all: no piece of a name, and no words that only happen to be neighbours. */
import type { Analysis } from '../../analysis';
import { splitWords } from '../../morphology/inflection';
import { isMerePause } from '../../text/gaps';
import { titleEnd } from '../../text/sentences';
import { ReadingFlag } from '../reading-flags';
import { termsOf } from '../terms';
import type { Phrases } from './candidates';
import { isNamingWord, type KnownTerms, type TermFacts } from './known-terms';
import { NameTag, nameTagsOf } from './name-tags';

/** A phrase must account for this share of the occurrences of its rarest word, and of any person that opens it. */
const MIN_PHRASE_SHARE = 0.15;
/** A phrase of a doubtful shape needs this share instead. */
const MIN_FIRM_SHARE = 0.3;
/** A full name needs this share of the occurrences of its commonest word. Below it, the short name is the keyword. */
const MIN_FULL_NAME_SHARE = 0.08;
/** Past these shares of its occurrences, a phrase is a piece of a name, or no phrase. */
const MAX_CUTTING_SHARE = 0.8;
const MAX_ACCIDENTAL_SHARE = 0.7;
/** An adjective that occurs so often, and takes the endings of a person, is somebody's name or nickname. */
const MIN_CHARACTER_COUNT = 4;

/** These tell one thing from its like, as in দ্বিতীয় বিশ্বযুদ্ধ. */
const ORDINALS = new Set(
  splitWords('প্রথম দ্বিতীয় তৃতীয় চতুর্থ পঞ্চম ষষ্ঠ সপ্তম অষ্টম নবম দশম একাদশ দ্বাদশ ত্রয়োদশ চতুর্দশ পঞ্চদশ ষোড়শ'),
);

export class Admission {
  private readonly tags: Uint8Array;
  private readonly ofToken: Int32Array;
  private readonly readingIds: Int32Array;

  constructor(
    private readonly analysis: Analysis,
    private readonly phrases: Phrases,
    private readonly known: KnownTerms,
    /** The `ReadingFlag` flags of each reading. */
    private readonly flags: Uint16Array,
  ) {
    this.tags = nameTagsOf(analysis);
    this.ofToken = termsOf(analysis).ofToken;
    this.readingIds = analysis.readingIds;
  }

  ofWord(term: number, isName: boolean, facts: TermFacts): boolean {
    const { firstEnds, frequencies, isAnimate } = this.phrases;
    if (this.isPiece(term, facts)) return false;
    const isNoun = (this.flags[this.readingIds[firstEnds[term]]] & ReadingFlag.Noun) !== 0;
    return isNoun || isName || facts.tagged >= 2 || (isAnimate[term] > 0 && frequencies[term] >= MIN_CHARACTER_COUNT);
  }

  ofPhrase(phrase: number, isName: boolean, facts: TermFacts): boolean {
    const { flags, ofToken, tags, readingIds } = this;
    const { firstEnds, lengths, frequencies, accidental, isAnimate } = this.phrases;
    const frequency = frequencies[phrase];
    const last = firstEnds[phrase];
    const first = last - lengths[phrase] + 1;
    if (this.isPiece(phrase, facts)) return false;
    if (facts.tagged > 0) return !this.hasInnerMark(first, last);
    let min = readingIds.length;
    let max = 0;
    let hasSubject = false;
    let hasOrdinal = false;
    for (let i = first; i <= last; i++) {
      const own = flags[readingIds[i]];
      if (ofToken[i] < 0) {
        // Outside a name, a phrase has no stop word but an opening ordinal, and ও or অব inside it.
        if (isName || (i > first && !(own & ReadingFlag.First))) continue;
        if (i > first || !ORDINALS.has(this.analysis.reading(i).lemma)) return false;
        hasOrdinal = true;
        continue;
      }
      const count = frequencies[ofToken[i]];
      min = Math.min(min, count);
      max = Math.max(max, count);
      const isPerson = tags[i] & NameTag.Person || (isAnimate[ofToken[i]] && own & ReadingFlag.Nominative);
      if (i < last && isPerson && frequency < MIN_PHRASE_SHARE * count) hasSubject = true;
    }
    const isKnown = facts.documents > 0 || facts.headlines > 0;
    if (isName) {
      const isRare = !isKnown && tags[last] & NameTag.Person && frequency < MIN_FULL_NAME_SHARE * max;
      return !isRare && !this.hasInnerMark(first, last);
    }
    if (frequency < (hasOrdinal ? MIN_FIRM_SHARE * min : MIN_PHRASE_SHARE * min - 0.5)) return false;
    if (!isKnown && frequency === 1 && !this.standsOut(first, last)) return false;
    if (accidental[phrase] > MAX_ACCIDENTAL_SHARE * frequency || (hasSubject && !isKnown)) {
      // A person or a people can give its name to a thing, as in খিলজি রাজবংশ and মায়া সভ্যতা.
      const isNamedAfter =
        frequency >= Math.max(2, MIN_FIRM_SHARE * min) && flags[readingIds[last - 1]] & ReadingFlag.Nominative;
      if (!isNamedAfter || tags[last] & NameTag.Person) return false;
      if (!isNamingWord(this.known.factsOf(this.analysis, last, last))) return false;
    }
    return !this.hasInnerMark(first, last);
  }

  /** A tag may stand inside the name of a place or an organisation, as খুলনা does in খুলনা বিশ্ববিদ্যালয়. */
  private isPiece(phrase: number, { tagged }: TermFacts): boolean {
    const { cutting, frequencies, firstEnds } = this.phrases;
    if (cutting[phrase] <= MAX_CUTTING_SHARE * frequencies[phrase]) return false;
    return tagged === 0 || (this.tags[firstEnds[phrase]] & NameTag.Person) !== 0;
  }

  /** Whether a quotation or a bracket closes inside a phrase, as in (ইসি)-এর সচিব. */
  private hasInnerMark(first: number, last: number): boolean {
    for (let i = first; i < last; i++) if (this.analysis.key(i).includes("'")) return true;
    return false;
  }

  /** A phrase that is seen once, and nowhere else, must look like a name or stand where a writer has marked it out. */
  private standsOut(first: number, last: number): boolean {
    const { analysis, flags, readingIds } = this;
    const { gaps } = analysis.tokens;
    if (first > 0 && isMerePause(gaps[first - 1]) && isMerePause(gaps[last])) return true;
    let leading = -1;
    for (let i = first; i < last; i++) leading &= flags[readingIds[i]];
    if (leading & ReadingFlag.Caseless && last < titleEnd(analysis.sentences)) return true;
    if (!(leading & ReadingFlag.NameStart)) return false;
    return (
      (flags[readingIds[last]] & ReadingFlag.NameEnd) !== 0 || isNamingWord(this.known.factsOf(analysis, last, last))
    );
  }
}
