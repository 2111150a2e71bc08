import type { FileSystem } from '../host/host';
import { ancestorsOf, childOf, isInside, type Uri } from '../host/uris';

export const PROJECT_FILE = 'shobdo.json';

/** Where the project file of the documents in a folder may be, the nearest place first, and none above `top`. */
export function projectPlaces(folder: Uri, top?: Uri): Uri[] {
  return ancestorsOf(folder)
    .filter((one) => !top || isInside(top, one))
    .map((one) => childOf(one, PROJECT_FILE));
}

export async function findProjectFile(files: FileSystem, folder: Uri, top?: Uri): Promise<Uri | undefined> {
  const places = projectPlaces(folder, top);
  const stats = await Promise.all(places.map((uri) => files.stat(uri)));
  return places.find((_, i) => stats[i]);
}
