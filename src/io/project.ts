/** Reads `shobdo.json`, and gives each mistake in it with its place. */
import { findNodeAtLocation, getNodeValue, type JSONPath, type Node } from 'jsonc-parser';
import * as v from 'valibot';
import { failureOf, ShobdoError, withPathInErrors } from '../core/errors';
import type { Range } from '../core/text/range';
import { parseEntries } from '../core/unl/dictionary';
import type { FileSystem } from '../host/host';
import { childOf, isInside, parentOf, type FileRef, type Uri } from '../host/uris';
import { lineAt } from './decode';
import { readStoredFile } from './kept-file';
import { mistakesPastSchema, NOT_IN_BRACES, rulesOf, type ProjectRules } from './project-rules';
import { PROJECT_SCHEMA, PROJECT_VERSION } from './project-schema';
import { parseSyntax, rangeOf, type Mistake } from './project-syntax';
import { listOf } from './rows';

export interface Project extends ProjectRules {
  /** The URI of its dictionary of field terms, which need not exist yet. */
  readonly fields?: string;
  /** The URI of each of its classifiers, by name. */
  readonly classifiers: ReadonlyMap<string, string>;
  /** Texts with its own entries for the dictionary of universal words. */
  readonly unlWords: readonly string[];
}

export interface ProjectReading {
  /** Undefined if there is any mistake. */
  readonly project?: Project;
  readonly mistakes: readonly Mistake[];
  /** The URIs of the files that it names. If one of them changes, so may the reading. */
  readonly files: readonly string[];
}

const MAX_BYTES = 20_000_000;
/** A file that is no dictionary at all would have a mistake on every line. */
const MAX_SHOWN = 10;

/** The text of a project file, or of a file that it names. */
export function readProjectText(fileSystem: FileSystem, uri: Uri): Promise<string> {
  return readStoredFile(fileSystem, uri, {
    code: 'invalid-project',
    expected: 'Save the file as UTF-8.',
    check(size) {
      if (size > MAX_BYTES) throw new ShobdoError('too-large', `the file is over ${MAX_BYTES / 1e6} MB.`);
    },
  });
}

/** The project of a saved file. Its mistakes are thrown together, as an `AggregateError`. */
export async function loadProject(fileSystem: FileSystem, { uri, path }: FileRef): Promise<Project> {
  const text = await withPathInErrors(path, () => readProjectText(fileSystem, uri));
  const { project, mistakes } = await parseProject(fileSystem, text, uri);
  if (project) return project;
  throw new AggregateError(
    mistakes.map(
      ({ message, range }) => new ShobdoError('invalid-project', message, { path, line: lineAt(text, range[0]) }),
    ),
  );
}

/** `text` is the content of the project file at `uri`, which may not have been saved yet. */
export async function parseProject(fileSystem: FileSystem, text: string, uri: Uri): Promise<ProjectReading> {
  const { root, mistakes } = parseSyntax(text);
  const files: string[] = [];
  if (mistakes.length > 0) return { mistakes, files };
  const at = (...location: JSONPath): Range => rangeOf(root && findNodeAtLocation(root, location));

  const value = (root ? getNodeValue(root) : {}) as Record<string, unknown>;
  if (typeof value.version === 'number' && value.version > PROJECT_VERSION) {
    const message = `This file has format version ${value.version}, and this Shobdo reads version ${PROJECT_VERSION}. Update Shobdo.`;
    return { mistakes: [{ message, range: at('version') }], files };
  }
  const parsed = v.safeParse(PROJECT_SCHEMA, value);
  if (!parsed.success) {
    const all = parsed.issues.map((issue) => mistakeOf(issue, root!));
    return { mistakes: [...new Map(all.map((mistake) => [JSON.stringify(mistake), mistake])).values()], files };
  }

  const readNamed = async <T>(
    read: (text: string, name: string) => T[],
    name: string,
    ...location: JSONPath
  ): Promise<T[]> => {
    try {
      const file = await fileInProject(fileSystem, uri, name);
      files.push(file);
      return read(await readProjectText(fileSystem, file), name);
    } catch (error) {
      mistakes.push({ message: `Cannot read "${name}": ${failureOf(error).message}`, range: at(...location) });
      return [];
    }
  };
  for (const { message, location } of mistakesPastSchema(value as typeof parsed.output)) {
    mistakes.push({ message, range: at(...location) });
  }
  const { tags = [] } = parsed.output;
  const rules = rulesOf(parsed.output, typeof tags === 'string' ? await readNamed(listOf, tags, 'tags') : tags);
  // A model that is not built yet, or whose folder is not kept in git, must not stop the commands that do without it.
  const modelPath = async (name: string, ...location: JSONPath): Promise<Uri> => {
    try {
      const file = await fileInProject(fileSystem, uri, name);
      if (!name.trim()) throw new ShobdoError('invalid-project', 'the name of a file is missing.');
      return file;
    } catch (error) {
      mistakes.push({ message: `Cannot use "${name}": ${failureOf(error).message}`, range: at(...location) });
      return name;
    }
  };
  const fields = parsed.output.fields === undefined ? undefined : await modelPath(parsed.output.fields, 'fields');
  const classifiers = new Map<string, Uri>();
  for (const [name, file] of Object.entries(parsed.output.classifiers ?? {})) {
    classifiers.set(name, await modelPath(file, 'classifiers', name));
  }
  const givenWords = parsed.output.unlWords ?? [];
  const unlWords: string[] = [];
  for (const [i, item] of [givenWords].flat().entries()) {
    const location = Array.isArray(givenWords) ? ['unlWords', i] : ['unlWords'];
    const isEntry = item.trimStart().startsWith('[');
    const texts = isEntry ? [item] : await readNamed((content) => [content], item, ...location);
    for (const { line, message } of texts.flatMap((content) => parseEntries(content).mistakes).slice(0, MAX_SHOWN)) {
      mistakes.push({ message: isEntry ? message : `Line ${line} of "${item}": ${message}`, range: at(...location) });
    }
    unlWords.push(...texts);
  }
  return { project: mistakes.length > 0 ? undefined : { ...rules, unlWords, fields, classifiers }, mistakes, files };
}

function mistakeOf({ message, path, type }: v.BaseIssue<unknown>, root: Node): Mistake {
  const location = path?.map(({ key }) => key as string | number) ?? [];
  // The schema takes the items of a list for the members of an object, which the file has no keys for.
  const list = path?.findIndex((step) => step.type === 'object' && Array.isArray(step.input)) ?? -1;
  if (list >= 0) return { message: NOT_IN_BRACES, range: rangeOf(findNodeAtLocation(root, location.slice(0, list))) };
  const node = findNodeAtLocation(root, location);
  const isAboutKey = type === 'never' || path?.at(-1)?.origin === 'key';
  return { message, range: rangeOf(isAboutKey ? node?.parent?.children?.[0] : node) };
}

/** A project may come from a stranger, so a name in it reaches only into its own folder. Either slash will do. */
async function fileInProject(fileSystem: FileSystem, projectFile: Uri, name: string): Promise<Uri> {
  if (/^(?:[\\/]|[a-z]:)/i.test(name)) {
    throw new ShobdoError('invalid-project', "give a path from the project's folder, not an absolute one.");
  }
  const folder = parentOf(projectFile);
  const uri = childOf(folder, name.replaceAll('\\', '/'));
  if (isInside(folder, uri) && (await fileSystem.staysInside(folder, uri))) return uri;
  throw new ShobdoError('invalid-project', "it lies outside the project's folder.");
}
