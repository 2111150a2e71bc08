/** Tells a user's document from an editor's copy of one, whose problems would only repeat those of its file. */
import { URI } from 'vscode-uri';

const VERSION_CONTROL = /^(?:git|gitlens|svn|hg|jj|perforce|pr|review|fugitive|gitsigns|output)$/;
const VIEW = /diff|preview|history|snapshot|conflict|merge|chat/;

/**
 * Any extension may add a file system, so an unknown scheme holds a document. A copy is known by its scheme, or by the
 * query that names its revision.
 */
export function isCopy(uri: string): boolean {
  const { scheme, query } = URI.parse(uri);
  if (scheme === 'file' || scheme === 'untitled') return false;
  return query !== '' || VERSION_CONTROL.test(scheme) || VIEW.test(scheme.toLowerCase());
}
