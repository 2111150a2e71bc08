import { spellingKey } from './spelling-key';
import { StringTable } from './string-table';

const MIN_SHARED_SLICE_LENGTH = 13;

/** The distinct words as they were typed. A form is normalised once, however often it occurs. */
export class Forms {
  readonly typed: string[] = [];
  readonly keys: string[] = [];
  private readonly table = new StringTable();

  get size(): number {
    return this.table.size;
  }

  idOf(word: string): number {
    const id = this.table.add(word);
    if (id === this.typed.length) {
      // A long slice would keep the whole document alive, so it is copied out of the table.
      const typed = word.length < MIN_SHARED_SLICE_LENGTH ? word : this.table.get(id);
      this.typed.push(typed);
      this.keys.push(spellingKey(typed));
    }
    return id;
  }
}
