import { isMostlyBijoy } from '../core/text/bijoy/detect';
import { proseFormatOf } from '../core/text/prose/formats';
import { decodeText } from './decode';
import { describeErrors, InputError } from './input-error';
import { checkLength } from './limits';
import { documentOfRow, parseRow, type Document } from './rows';
import type { InputOptions, Source } from './sources';

type Readable = Exclude<Source, { kind: 'error' }>;

/**
 * Visits the documents of a batch, and gives a message for each that failed. One failure does not stop the others.
 * `finish` gets what each visit gave, once all are visited: a step is quicker when it runs for many documents in a row.
 */
export async function visitDocuments<Visited>(
  batch: readonly Source[],
  options: InputOptions,
  visit: (document: Document, source: Source) => Promise<Visited> | Visited,
  finish?: (visited: Visited, document: Document) => unknown,
): Promise<string[]> {
  const errors = batch.map((source) => (source.kind === 'error' ? [source.message] : []));
  const visited: { index: number; document: Document; result: Visited }[] = [];
  const fail = (index: number, error: unknown): void => {
    errors[index] = describeErrors(error, batch[index].path, batch[index].line);
  };
  for (let index = 0; index < batch.length; index++) {
    const source = batch[index];
    try {
      const document = source.kind === 'error' ? undefined : await readDocument(source, options);
      if (document) visited.push({ index, document, result: await visit(document, source) });
    } catch (error) {
      fail(index, error);
    }
  }
  // Each is let go as it is finished, so that only one document's results are held at a time.
  for (let next; finish && (next = visited.shift());) {
    try {
      await finish(next.result, next.document);
    } catch (error) {
      fail(next.index, error);
    }
  }
  return [...new Set(errors.flat())];
}

/** The document in a source. An empty line of JSONL holds none. */
async function readDocument(source: Readable, options: InputOptions): Promise<Document | undefined> {
  const { path } = source;
  let document: Document;
  if (source.kind === 'file') {
    document = { id: path, path, ...(await readFile(source.bytes, source.extension, options.encoding)) };
  } else if (source.kind === 'row') {
    document = documentOfRow(source.row, path, source.line, options);
  } else {
    const line = decodeText(source.bytes, source.encoding).trim();
    if (!line) return undefined;
    document = documentOfRow(parseRow(line), path, source.line, options);
  }
  checkLength(document.prose.text.length);
  if (!options.readsBijoy && isMostlyBijoy(document.prose.text)) {
    throw new InputError('this is Bijoy (SutonnyMJ) text, not Unicode. Convert it first: shobdo convert --from bijoy');
  }
  return document;
}

export async function readFile(
  bytes: Uint8Array,
  extension: string,
  encoding: string | undefined,
): Promise<Pick<Document, 'prose' | 'source'>> {
  if (extension === '.docx') return { prose: await (await import('./docx')).readDocx(bytes) };
  const source = decodeText(bytes, encoding);
  checkLength(source.length);
  return { prose: (await proseFormatOf(extension).load())(source), source };
}
