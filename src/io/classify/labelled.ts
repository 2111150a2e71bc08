/** Reads labelled texts: the rows of tables and JSONL, or files in one folder for each label. */
import type { Example } from '../../core/classify/examples';
import type { KnownText } from '../../core/classify/style/authors';
import type { Engine } from '../../core/engine';
import { failureOf, ShobdoError, type Failure } from '../../core/errors';
import type { FileSystem } from '../../host/host';
import { parentOf, pathFrom, type FileRef, type Uri } from '../../host/uris';
import { visitDocuments, type Faults } from '../documents';
import { cellOf, fieldOf, listOf, missingField, type Document, type Row } from '../rows';
import { batchesOf, filesOf, type InputOptions } from '../sources';

export interface LabelOptions extends InputOptions {
  readonly groupColumn?: string;
  /** Whether a cell of the label column may list several labels. One called `labels` always may. */
  readonly multiLabel?: boolean;
}

export interface LabelledTexts {
  readonly examples: readonly (Example & { readonly id: string })[];
  /** Whether any row had a list of labels. */
  readonly multiple: boolean;
  /** How many texts were left out because they have no label or no word. */
  readonly skipped: number;
}

/** The first fault ends the reading: a model must not quietly learn from less than it was given. */
export async function readLabelled(
  engine: Engine,
  files: FileSystem,
  inputs: readonly FileRef[],
  options: LabelOptions,
  onBatch?: (count: number, faults: Faults) => void,
): Promise<LabelledTexts> {
  const examples: (Example & { id: string })[] = [];
  let multiple = false;
  let skipped = 0;
  let unlabelled: Failure | undefined;
  for (const root of inputs) {
    const found = await filesOf(files, [root]);
    // Among several inputs, a folder with no folders of texts in it is itself a label, as in `train stories/*`.
    const isLabel = inputs.length > 1 && found.every(({ uri }) => /^[^/]+$/.test(pathFrom(root.uri, uri)));
    const base = isLabel ? parentOf(root.uri) : root.uri;
    const countBefore = examples.length + skipped;
    for await (const batch of batchesOf(files, found, options)) {
      const faults = await visitDocuments(batch, options, (document, source) => {
        const { labels, isList, group } = labelsOf(document, base, options);
        const analysis = engine.analyse(document.prose);
        multiple ||= isList;
        if (!labels) unlabelled ??= failureOf(noLabel(document, options), source);
        if (!labels || analysis.tokens.count === 0) skipped++;
        else examples.push({ id: String(document.id), analysis, labels, group });
      });
      if (faults.errors.length > 0) throw ShobdoError.from(faults.errors[0]);
      onBatch?.(examples.length, faults);
    }
    if (examples.length + skipped === countBefore)
      throw new ShobdoError('too-little-data', 'there is no text to learn from.', { path: root.path });
  }
  if (unlabelled && examples.length === 0) throw ShobdoError.from(unlabelled);
  return { examples, multiple, skipped };
}

/** The texts of a folder that holds a folder for each author, or of a table whose label is the author. */
export async function readAuthors(
  engine: Engine,
  files: FileSystem,
  known: FileRef,
  options: LabelOptions,
): Promise<KnownText[]> {
  const { examples } = await readLabelled(engine, files, [known], options);
  return examples.flatMap(({ id, analysis, labels, group }) =>
    labels.map((author) => ({ author, analysis, work: (group ?? id).split(/[\\/]/).at(-1)! })),
  );
}

function labelsOf(
  { uri, row }: Document,
  root: Uri,
  options: LabelOptions,
): { labels?: string[]; isList: boolean; group?: string } {
  // In author/book/chapter.txt, the author is the label and the book is the group.
  const folders = pathFrom(root, uri).split('/').slice(0, -1);
  const inFolder = { labels: folders.length > 0 ? [folders[0].normalize()] : undefined, isList: false };
  const book = folders.length > 1 ? folders.slice(0, 2).join('/') : undefined;
  if (!row) return { ...inFolder, group: book };

  const group = scalar(cell(row, options.groupColumn ?? 'group', options.groupColumn !== undefined), 'group') || book;
  const list = options.labelColumn ? undefined : cell(row, 'labels');
  const label = list ?? fieldOf(row, 'label', options);
  if (label === undefined) return { ...inFolder, group };
  if (list !== undefined || options.multiLabel || Array.isArray(label)) {
    const items = Array.isArray(label)
      ? label.map((item) => scalar(item, 'labels'))
      : listOf(scalar(label, 'labels'), 'labels');
    return { labels: items.filter(Boolean), isList: true, group };
  }
  const name = scalar(label, 'label');
  return { labels: name ? [name] : undefined, isList: false, group };
}

function cell(row: Row, name: string, isRequired = false): unknown {
  const value = cellOf(row, name);
  if (value === undefined && isRequired)
    throw new ShobdoError('malformed', `the row has no "${name}". It has: ${Object.keys(row).join(', ')}.`);
  return value ?? undefined;
}

function scalar(value: unknown, name: string): string {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return String(value).trim();
  if (value === undefined) return '';
  throw new ShobdoError('malformed', `"${name}" must be text or a number.`);
}

function noLabel({ row }: Document, options: LabelOptions): ShobdoError {
  if (!row)
    return new ShobdoError(
      'malformed',
      'this text has no label. Put the texts of each label in a folder of their own, and name the folder above those.',
    );
  return fieldOf(row, 'label', options) === undefined
    ? missingField(row, 'label', options)
    : new ShobdoError('malformed', 'no row has a label.');
}
