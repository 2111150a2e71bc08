/** A full name stands for its short forms too, so that it is listed once and highlighted everywhere. */
import type { Analysis } from '../../analysis';
import { splitWords } from '../../morphology/inflection';
import type { Span } from '../../text/range';
import { termsOf } from '../terms';
import { NameTag, nameTagsOf } from './name-tags';
import type { Candidate } from './shortlist';

/** তিস্তা নদী is তিস্তা, as these only say what kind of place a name is. পদ্মা সেতু is not পদ্মা. */
const KINDS_OF_PLACE = new Set(
  splitWords(`নদী নদ হাওর বিল হ্রদ দ্বীপ পাহাড় পর্বত পর্বতমালা মরুভূমি উপত্যকা মহাদেশ রাজ্য অঙ্গরাজ্য প্রদেশ জেলা উপজেলা ইউনিয়ন শহর
    নগর নগরী মহানগর মহানগরী গ্রাম`),
);

export const spansOfCandidate = ({ first, last, usage }: Candidate): Span[] =>
  usage.ends.map((end) => [end - last + first, end]);

const INSIDE_NAME = NameTag.GoesLeft | NameTag.GoesRight;

export class ShortNames {
  /** The terms of the one-word keywords, and of the short names of the longer ones. */
  private readonly listed = new Set<number>();
  private readonly ofToken: Int32Array;
  private readonly tags: Uint8Array;

  /** The project's own merges come first, so no name is joined to or from a term that `isMerged`. */
  constructor(
    private readonly analysis: Analysis,
    private readonly isMerged: (span: Span) => boolean,
  ) {
    this.ofToken = termsOf(analysis).ofToken;
    this.tags = nameTagsOf(analysis);
  }

  /** Whether an earlier keyword is the short or the full name of the same. */
  has(candidate: Candidate): boolean {
    const { first, last } = candidate;
    if (!this.listed.has(this.ofToken[first]) || this.isMerged([first, last])) return false;
    return first === last || this.isPlaceWithKind(candidate);
  }

  /** Notes a keyword, and gives its occurrences in full and in short, in the order of the text. */
  add(candidate: Candidate): Span[] {
    const { ofToken, tags, listed } = this;
    const { first, last, isName } = candidate;
    const own = spansOfCandidate(candidate);
    if (this.isMerged(own[0])) return own;
    if (first === last) listed.add(ofToken[first]);
    const isPlace = this.isPlaceWithKind(candidate);
    if (!isPlace && !(first < last && isName && tags[last] & NameTag.Person)) return own;
    let spans = own;
    for (let word = first; word <= (isPlace ? first : last); word++) {
      const term = ofToken[word];
      if (term < 0 || listed.has(term)) continue;
      const alone: Span[] = [];
      let insideNames = 0;
      for (let i = ofToken.indexOf(term); i >= 0; i = ofToken.indexOf(term, i + 1)) {
        if (tags[i] & INSIDE_NAME) insideNames++;
        else if (isPlace || tags[i] & NameTag.Person) alone.push([i, i]);
      }
      // A word that another person's name has too may stand for either. A given name may come with a respelt surname.
      const isShared = insideNames > (word === first ? 2 * own.length - 1 : own.length);
      if (!isPlace && (isShared || alone.length === 0)) continue;
      listed.add(term);
      spans = this.joined(spans, alone);
    }
    return spans;
  }

  private isPlaceWithKind({ first, last, usage }: Candidate): boolean {
    const { analysis, tags } = this;
    if (last !== first + 1 || !KINDS_OF_PLACE.has(analysis.reading(last).lemma)) return false;
    const { inflection, isName, lexeme } = analysis.reading(first);
    const isPlace = isName || lexeme.source === 'guess' || usage.ends.some((end) => tags[end - 1] & NameTag.Place);
    return isPlace && inflection.case === 'nominative';
  }

  /** Adds the spans that overlap none of the keyword's own. Both lists are in the order of the text. */
  private joined(own: readonly Span[], others: readonly Span[]): Span[] {
    const spans: Span[] = [];
    let next = 0;
    for (const other of others) {
      while (next < own.length && own[next][1] < other[0]) spans.push(own[next++]);
      const overlaps = next < own.length && own[next][0] <= other[1];
      if (!overlaps && !this.isMerged(other)) spans.push(other);
    }
    while (next < own.length) spans.push(own[next++]);
    return spans;
  }
}
