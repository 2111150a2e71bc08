/** The files of tables and weights. Reading one may take a download, so it is done ahead of the work that needs it. */
import { unpack } from './packed';

/** Reads a file of the package by its path from the package's root, such as `models/blend.json`. */
export type ReadModel = (path: string) => Promise<Uint8Array>;

/** The files that each feature needs. The build compiles those in `dist/` from others in `models/`. */
export const MODEL_FILES = {
  morphology: ['dist/morphology.bin'],
  keywords: ['dist/terms.bin', 'models/blend.json'],
  summary: ['models/summary.json'],
  readability: ['models/readability.json', 'models/spelling.tsv'],
  checks: ['models/spelling.tsv', 'models/contexts.txt', 'models/bijoy.json'],
  spelling: ['models/spelling.tsv'],
  'news-fields': ['models/news-fields.json'],
  bijoy: ['models/bijoy.json'],
  unl: ['models/unl.dic'],
  'news-desk': ['models/classifiers/news-desk.json'],
  toxicity: ['models/classifiers/toxicity.json'],
  satire: ['models/classifiers/satire.json'],
  'question-type': ['models/classifiers/question-type.json'],
  question: ['models/classifiers/question.json'],
} as const satisfies Record<string, readonly string[]>;

export type ModelGroup = keyof typeof MODEL_FILES;

/** The models that the build compiles into `dist/NAME.bin`. */
export type CompiledName = 'morphology' | 'terms';

export interface Models {
  load(group: ModelGroup): Promise<void>;
  /** The text of a file in `models/`, once it is loaded. */
  text(name: string): string;
  compiled(name: CompiledName): unknown;
}

export function fetchedModels(read: ReadModel): Models {
  const files = new Map<string, Uint8Array>();
  const reads = new Map<string, Promise<unknown>>();
  const fetch = (path: string): Promise<unknown> => {
    if (reads.has(path)) return reads.get(path)!;
    const reading = read(path).then((bytes) => files.set(path, bytes));
    // A download that failed is tried again at the next use.
    reading.catch(() => reads.delete(path));
    reads.set(path, reading);
    return reading;
  };
  const bytesOf = (path: string): Uint8Array => {
    if (!files.has(path)) throw new Error(`${path} was used before it was loaded.`);
    return files.get(path)!;
  };
  return {
    load: async (group) => void (await Promise.all(MODEL_FILES[group].map(fetch))),
    text: (name) => new TextDecoder().decode(bytesOf(`models/${name}`)),
    compiled: (name) => unpack(bytesOf(`dist/${name}.bin`)),
  };
}
