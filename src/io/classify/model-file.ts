/** A classifier in a file. Every error names the file. */
import type { Model } from '../../core/classify/model';
import { looksLikeModel, parseModel } from '../../core/classify/model-file';
import { failureOf, ShobdoError, withPathInErrors } from '../../core/errors';
import type { FileSystem } from '../../host/host';
import type { FileRef, Uri } from '../../host/uris';
import { readBeforeWriting, readStoredFile, type Kind } from '../kept-file';

const CLASSIFIER: Kind = { code: 'invalid-model', expected: 'It is not a classifier, or it is a damaged one.' };

const known = new Map<Uri, { version: string | undefined; model: Model }>();

/** A model is read again only when its file has changed. */
export async function readModel(files: FileSystem, { uri, path }: FileRef): Promise<Model> {
  const version = (await files.stat(uri))?.version;
  if (!known.has(uri) || known.get(uri)!.version !== version) {
    const model = await withPathInErrors(path, async () => parseModel(await readStoredFile(files, uri, CLASSIFIER)));
    known.set(uri, { version, model });
  }
  return known.get(uri)!.model;
}

/** Throws if a model could not or must not be written there. Ask before training, so that no work is lost. */
export function checkTarget(files: FileSystem, { uri, path }: FileRef): Promise<void> {
  return withPathInErrors(path, async () => {
    const text = await readBeforeWriting(files, uri, CLASSIFIER);
    if (!text.trim()) return;
    if (!looksLikeModel(text)) {
      throw new ShobdoError(
        'invalid-model',
        'this file is not a classifier, so it is left as it is. Choose another name.',
      );
    }
    try {
      parseModel(text);
    } catch (error) {
      throw new ShobdoError('invalid-model', `${failureOf(error).message} The file is left as it is.`);
    }
  });
}
