import { URI } from 'vscode-uri';
import { proseFormatOf } from '../core/text/prose/formats';

/** The format of a document, by its language mode or its name. */
export function formatOf({ uri, languageId }: { uri: string; languageId: string }): ReturnType<typeof proseFormatOf> {
  return proseFormatOf(URI.parse(uri).path, languageId);
}
