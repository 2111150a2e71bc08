/** Reads `shobdo.json`, and gives each mistake in it with its place. */
import { dirname, resolve, win32 } from 'node:path';
import { findNodeAtLocation, getNodeValue, type JSONPath, type Node } from 'jsonc-parser';
import * as v from 'valibot';
import type { RankingSettings, TermRules } from '../core/options';
import type { Range } from '../core/text/range';
import { DEFAULT_WRITING_RULES, type WritingRules } from '../core/writing/rules';
import { parseEntries } from '../core/unl/dictionary';
import { lineAt } from './decode';
import { causeOf, InputError } from './input-error';
import { readKept } from './kept-file';
import { isInside, staysInside } from './paths';
import { PROJECT_SCHEMA, PROJECT_VERSION, RANKING_SETTINGS } from './project-schema';
import { parseSyntax, rangeOf, type Mistake } from './project-syntax';
import { listOf } from './rows';

export interface Project {
  /** Only those that the file sets. */
  readonly ranking: Partial<RankingSettings>;
  readonly terms: TermRules;
  readonly writing: WritingRules;
  /** The absolute path of its dictionary of field terms, which need not exist yet. */
  readonly fields?: string;
  /** The absolute path of each of its classifiers, by name. */
  readonly classifiers: ReadonlyMap<string, string>;
  /** Texts with its own entries for the dictionary of universal words. */
  readonly unlWords: readonly string[];
}

export interface ProjectReading {
  /** Undefined if there is any mistake. */
  readonly project?: Project;
  readonly mistakes: readonly Mistake[];
  /** The absolute paths of the files that it names. If one of them changes, so may the reading. */
  readonly files: readonly string[];
}

const MOST_BYTES = 20_000_000;
/** A file that is no dictionary at all would have a mistake on every line. */
const MOST_SHOWN = 10;

/** The text of a project file, or of a file that it names. */
export function readProjectText(path: string): string {
  return readKept(path, 'Save the file as UTF-8.', (size) => {
    if (size > MOST_BYTES) throw new InputError(`the file is over ${MOST_BYTES / 1e6} MB.`);
  });
}

/** The project of a saved file. Its mistakes are thrown together, as an `AggregateError`. */
export function loadProject(path: string): Project {
  let text: string;
  try {
    text = readProjectText(path);
  } catch (error) {
    throw new InputError(causeOf(error), undefined, path);
  }
  const { project, mistakes } = parseProject(text, path);
  if (project) return project;
  throw new AggregateError(mistakes.map(({ message, range }) => new InputError(message, lineAt(text, range[0]), path)));
}

/** `text` is the content of the project file at `path`, which may not have been saved yet. */
export function parseProject(text: string, path: string): ProjectReading {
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
  if (!parsed.success) return { mistakes: parsed.issues.map((issue) => mistakeOf(issue, root!)), files };

  const readNamed = <T>(read: (text: string, name: string) => T[], name: string, ...location: JSONPath): T[] => {
    try {
      const file = pathInProject(path, name);
      files.push(file);
      return read(readProjectText(file), name);
    } catch (error) {
      mistakes.push({ message: `Cannot read "${name}": ${causeOf(error)}`, range: at(...location) });
      return [];
    }
  };
  const { stopWords = [], pin = [], ban = [], merge = {}, tags = [] } = parsed.output;
  // The schema takes a list for a record whose keys are numbers.
  for (const name of ['merge', 'checks', 'ignore', 'classifiers']) {
    if (Array.isArray(value[name]))
      mistakes.push({ message: 'This must be in braces, not brackets.', range: at(name) });
  }
  const pinned = new Set(pin);
  ban.forEach((term, i) => {
    if (pinned.has(term)) mistakes.push({ message: 'This term is both pinned and banned.', range: at('ban', i) });
  });
  const terms = { stopWords, pin, ban, merge, tags: typeof tags === 'string' ? readNamed(listOf, tags, 'tags') : tags };
  // A model that is not built yet, or whose folder is not kept in git, must not stop the commands that do without it.
  const modelPath = (name: string, ...location: JSONPath): string => {
    try {
      const file = pathInProject(path, name);
      if (!name.trim()) throw new InputError('the name of a file is missing.');
      return file;
    } catch (error) {
      mistakes.push({ message: `Cannot use "${name}": ${causeOf(error)}`, range: at(...location) });
      return name;
    }
  };
  const fields = parsed.output.fields === undefined ? undefined : modelPath(parsed.output.fields, 'fields');
  const classifiers = new Map(
    Object.entries(parsed.output.classifiers ?? {}).map(([name, file]) => [name, modelPath(file, 'classifiers', name)]),
  );
  const givenWords = parsed.output.unlWords ?? [];
  const unlWords = [givenWords].flat().flatMap((item, i) => {
    const location = Array.isArray(givenWords) ? ['unlWords', i] : ['unlWords'];
    const isEntry = item.trimStart().startsWith('[');
    const texts = isEntry ? [item] : readNamed((content) => [content], item, ...location);
    for (const { line, message } of texts.flatMap((content) => parseEntries(content).mistakes).slice(0, MOST_SHOWN)) {
      mistakes.push({ message: isEntry ? message : `Line ${line} of "${item}": ${message}`, range: at(...location) });
    }
    return texts;
  });
  const ranking = Object.fromEntries(Object.entries(parsed.output).filter(([name]) => name in RANKING_SETTINGS));
  const writing = writingRules(parsed.output);
  return {
    project: mistakes.length > 0 ? undefined : { ranking, unlWords, terms, fields, classifiers, writing },
    mistakes,
    files,
  };
}

function writingRules(settings: v.InferOutput<typeof PROJECT_SCHEMA>): WritingRules {
  const {
    checks = {},
    ignore = {},
    houseSpellings: house = [],
    longestSentence = DEFAULT_WRITING_RULES.longestSentence,
  } = settings;
  const houseSpellings = Array.isArray(house) ? Object.fromEntries(house.map((word) => [word, []])) : house;
  return { checks, ignore, houseSpellings, longestSentence };
}

function mistakeOf({ message, path, type }: v.BaseIssue<unknown>, root: Node): Mistake {
  const node = findNodeAtLocation(root, path?.map(({ key }) => key as string | number) ?? []);
  const isAboutKey = type === 'never' || path?.at(-1)?.origin === 'key';
  return { message, range: rangeOf(isAboutKey ? node?.parent?.children?.[0] : node) };
}

/** A project may come from a stranger, so a name in it reaches only into its own folder. Either slash will do. */
function pathInProject(projectFile: string, name: string): string {
  const folder = resolve(dirname(projectFile));
  if (win32.isAbsolute(name)) throw new InputError("give a path from the project's folder, not an absolute one.");
  const path = resolve(folder, name.replaceAll('\\', '/'));
  if (!isInside(folder, path) || !staysInside(folder, path))
    throw new InputError("it lies outside the project's folder.");
  return path;
}
