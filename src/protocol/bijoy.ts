import { RequestType } from 'vscode-languageserver-protocol';
import type { Target } from '../core/bijoy/conversion';
import type { Edit } from '../core/text/edit';
import type { Range } from '../core/text/range';

export interface ConvertParams {
  readonly uri: string;
  readonly languageId: string;
  /** The whole document, which the server does not otherwise have unless it is prose. */
  readonly text: string;
  readonly to: Target;
  /** The ranges of `text` to convert, if not all of it. */
  readonly scope?: readonly Range[];
  /** Whether the document has been in another encoding than UTF-8 until now. */
  readonly isRecoded?: boolean;
}

export interface Converted {
  /** It assumes that the document will be saved as UTF-8. There is none if nothing needs converting. */
  readonly edit?: Edit;
  /** How many words and numbers it converts. */
  readonly words: number;
  /** The words amid them that stay in Latin letters or another script. */
  readonly left: readonly string[];
}

/** Converts between Bijoy and Unicode, and leaves the markup of the document's format alone. */
export const ConvertBijoyRequest = new RequestType<ConvertParams, Converted, void>('shobdo/convert');
