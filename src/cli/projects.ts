import { fileOf, type Uri } from '../host/uris';
import type { Project } from '../io/project';
import { findProjectFile } from '../io/project-find';
import { fileAt, files } from './files';
import type { ReadOptions } from './options';

const fileOfFolder = new Map<Uri, Promise<Uri | undefined>>();
const projects = new Map<Uri, Promise<Project>>();

/** The project that the documents of a folder follow: the one that `--config` names, or else the nearest. */
export async function projectIn(folder: Uri, { config }: ReadOptions): Promise<Project | undefined> {
  if (config === undefined && !fileOfFolder.has(folder)) fileOfFolder.set(folder, findProjectFile(files, folder));
  const found = await fileOfFolder.get(folder);
  const file = config ? fileAt(config) : found && fileOf(found);
  if (!file) return undefined;
  if (!projects.has(file.uri)) {
    projects.set(
      file.uri,
      import('../io/project').then(({ loadProject }) => loadProject(files, file)),
    );
  }
  return projects.get(file.uri);
}
