import type { Project } from '../io/project';
import { findProjectFile } from '../io/project-find';
import type { ReadOptions } from './options';

const fileOfFolder = new Map<string, string | undefined>();
const projects = new Map<string, Promise<Project>>();

/** The project that the documents of a folder follow: the one that `--config` names, or else the nearest. */
export function projectIn(folder: string, { config }: ReadOptions): Promise<Project> | undefined {
  if (config === undefined && !fileOfFolder.has(folder)) fileOfFolder.set(folder, findProjectFile(folder));
  const file = config ?? fileOfFolder.get(folder);
  if (!file) return undefined;
  if (!projects.has(file))
    projects.set(
      file,
      import('../io/project').then(({ loadProject }) => loadProject(file)),
    );
  return projects.get(file);
}
