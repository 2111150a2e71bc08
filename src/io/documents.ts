import { misreadingsOf } from '../core/text/misreadings';
import { proseFormatOf } from '../core/text/prose/formats';
import { readPlain } from '../core/text/prose/plain';
import { decodeText, lineAt } from './decode';
import { describeError, describeErrors, InputError } from './input-error';
import { checkLength } from './limits';
import { documentOfRow, parseRow, withProse, type Document } from './rows';
import type { InputOptions, Source } from './sources';
import { warn } from './warnings';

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
  if (document.row) {
    // Most rows have no markup, and are spared loading its parser.
    const { text } = document.prose;
    const mayHaveHtml = text.includes('<') || text.includes('&');
    document = withProse(document, mayHaveHtml ? (await import('../core/text/prose/cell')).cellProse : readPlain);
  }
  reportMisreadings(document, source.line, options);
  return document;
}

/** It refuses a document of which too little can be read, and warns of any other that loses some of its Bangla. */
function reportMisreadings(document: Document, row: number | undefined, { readsBijoy }: InputOptions): void {
  const { prose, source, path } = document;
  for (const { cause, message: fault, isFatal, offset } of misreadingsOf(prose, source)) {
    const message = cause === 'outside-prose' ? `${fault} To read all of it, give --input-format txt.` : fault;
    // The checks report Bijoy themselves, and are right to find no problem in a page of code.
    if (readsBijoy && cause === 'bijoy') continue;
    if (isFatal && !(readsBijoy && cause === 'outside-prose')) throw new InputError(message);
    const line = row ?? (source && offset !== undefined ? lineAt(source, offset) : undefined);
    warn(describeError(new InputError(`warning: ${message}`), path, line));
  }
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
