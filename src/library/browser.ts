/** The library's entry in a page or a web worker. */
import type * as api from './api';
import { MODEL_URLS } from './model-urls';
import { createWith, type ReadFrom } from './shobdo';

export { ShobdoError } from '../core/errors';

const download: ReadFrom = async (path, folder) => {
  const response = await fetch(folder === undefined ? MODEL_URLS[path]() : folder.replace(/\/?$/, '/') + path);
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  // The server of a single-page app answers with that page for any file that it lacks.
  if (response.headers.get('content-type')?.startsWith('text/html')) throw new Error(`${response.url} is a web page`);
  return new Uint8Array(await response.arrayBuffer());
};

export const createShobdo: typeof api.createShobdo = (options) => createWith(download, options);
