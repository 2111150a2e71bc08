/** Follows the tables of a Word document, whose styles set the font of their cells (ECMA-376, part 1, 17.7.6). */
import type { Attributes } from './docx-archive';
import { isOn, type TableCell } from './docx-styles';

interface Table {
  style?: string;
  row: number;
  column: number;
  /** Whether its style's formats for the first row and the first column are switched on. */
  hasFirstRow: boolean;
  hasFirstColumn: boolean;
}

/** The bits for the same switches in the `tblLook` of older versions of Word. */
const LOOK_BITS = { firstRow: 0x20, firstColumn: 0x80 };

export class Tables {
  private readonly unclosed: Table[] = [];

  /** The cell that is being read, if any. */
  get cell(): TableCell | undefined {
    const table = this.unclosed.at(-1);
    if (!table) return undefined;
    const regions = [
      table.hasFirstRow && table.row === 1 && 'firstRow',
      table.hasFirstColumn && table.column === 1 && 'firstCol',
      'wholeTable',
    ];
    return { style: table.style, regions: regions.filter((region) => region !== false) };
  }

  open(name: string, attribute: Attributes): void {
    const table = this.unclosed.at(-1);
    if (name === 'tbl') this.unclosed.push({ row: 0, column: 0, hasFirstRow: true, hasFirstColumn: true });
    else if (!table) return;
    else if (name === 'tblStyle') table.style = attribute('val');
    else if (name === 'tr') [table.row, table.column] = [table.row + 1, 0];
    else if (name === 'tc') table.column++;
    else if (name === 'tblLook') {
      const has = (part: keyof typeof LOOK_BITS): boolean =>
        isOn(attribute(part) ?? '') || (parseInt(attribute('val') ?? '', 16) & LOOK_BITS[part]) > 0;
      [table.hasFirstRow, table.hasFirstColumn] = [has('firstRow'), has('firstColumn')];
    }
  }

  close(name: string): void {
    if (name === 'tbl') this.unclosed.pop();
  }
}
