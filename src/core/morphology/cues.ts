/** What a word or a punctuation mark tells about the role of the words beside it. */
import { Gap } from '../text/gaps';
import { StringTable, type Strings } from '../text/string-table';
import { ROLES } from './roles';

/** Their ids follow those of the roles. */
export const GAP_CUES = ['end', 'pause'] as const;
const END = ROLES.length;
const PAUSE = END + 1;

/** The cue of a gap between tokens, or -1 where the words on its two sides see each other. */
export function cueOfGap(gap: number): number {
  return gap & (Gap.End | Gap.Paragraph) ? END : gap & Gap.Pause ? PAUSE : -1;
}

export interface CueTables {
  readonly names: Strings;
  /** By cue and role: the log odds that the cue adds to that role of the word that it stands before, and after. */
  readonly before: Float32Array;
  readonly after: Float32Array;
}

/** A frequent form is its own cue. Any other is known by its likeliest role, and has that role's index. */
export class Cues {
  readonly names: StringTable;
  readonly before: Float32Array;
  readonly after: Float32Array;

  constructor({ names, before, after }: CueTables) {
    this.names = new StringTable(names);
    this.before = before;
    this.after = after;
  }

  of(key: string, role: number): number {
    const id = this.names.find(key);
    return id < 0 ? role : id;
  }
}
