/** Decides whether a build may replace the terms of a dictionary. */
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { buildFields, type FieldOptions } from '../../core/corpus/fields/build';
import type { Progress } from '../../core/progress';
import { counted } from '../../core/wording';
import { STANDARD_INPUT } from '../bytes';
import { isInside, pathFrom } from '../paths';
import type { CorpusIndex } from './corpus-index';
import { describeBuild, dictionaryToRebuild, writeDictionary } from './dictionary-file';

/** A corpus as the dictionary at `out` records it. The paths are relative, so that they hold in every checkout. */
function sourcesOf(out: string, paths: readonly string[]): string[] {
  return paths.map((path) => (path === STANDARD_INPUT ? path : pathFrom(dirname(out), path) || '.')).sort();
}

/** What the terms at `out` were built from, if a build from `paths` would replace them. It is empty if unknown. */
export function otherCorpusOf(out: string, paths: readonly string[]): string[] | undefined {
  const { built, builtFrom = [] } = dictionaryToRebuild(out);
  return built && !isDeepStrictEqual(builtFrom, sourcesOf(out, paths)) ? builtFrom : undefined;
}

/** Builds and writes a dictionary, and sums up the result. One that has terms is rebuilt only from a whole corpus. */
export function rebuild(out: string, index: CorpusIndex, options: Partial<FieldOptions>, progress: Progress): string {
  const { corpus, errors, paths } = index;
  const protect = (cause: string | undefined | false): void => {
    if (cause && dictionaryToRebuild(out).terms.length > 0)
      throw new Error(`${out} is left as it is, because ${cause}`);
  };
  protect(errors.length > 0 && `part of the corpus could not be read. Repair it or leave it out: ${errors[0]}`);
  const empty = paths.find((path) => !corpus.documents.some((member) => isInside(path, member.path)));
  protect(empty && `${empty} holds no document.`);
  const built = buildFields(corpus, options, progress);
  protect(built.terms.length === 0 && 'the corpus gave no terms.');
  // This is the last moment to cancel.
  progress(1);
  const summary = describeBuild(built, writeDictionary(out, built.terms, sourcesOf(out, paths)));
  return errors.length > 0 ? `${summary} Could not read ${counted(errors.length, 'document')}.` : summary;
}
