import type { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { UNL_LANGUAGE } from '../../protocol/unl';

/** Most editors do not know the language, and give a `.unl` file another or none. */
export function isUnl({ uri, languageId }: TextDocument): boolean {
  return languageId === UNL_LANGUAGE || URI.parse(uri).path.toLowerCase().endsWith('.unl');
}
