import type { FileSystem } from '../host/host';
import { ancestorsOf, childOf, type Uri } from '../host/uris';

export const PROJECT_FILE = 'shobdo.json';

/** Where the project file of the documents in a folder may be, the nearest place first. */
export const projectPlaces = (folder: Uri): Uri[] => ancestorsOf(folder).map((one) => childOf(one, PROJECT_FILE));

export async function findProjectFile(files: FileSystem, folder: Uri): Promise<Uri | undefined> {
  const places = projectPlaces(folder);
  const stats = await Promise.all(places.map((uri) => files.stat(uri)));
  return places.find((_, i) => stats[i]);
}
