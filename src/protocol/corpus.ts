/** The messages about a corpus and its field terms. */
import { RequestType } from 'vscode-languageserver-protocol';
import type { Columns } from '../io/rows';
import type { CorpusQuery } from './corpus-queries';
import type { LongParams } from './progress';

export interface CorpusParams {
  /** The URI of a folder, or of a file with a document a row. */
  readonly uri: string;
  /** The patterns of `files.exclude`, and the URI of the folder that they start from. */
  readonly excluded: { readonly base: string; readonly patterns: readonly string[] };
  /** The columns that the user pointed out. */
  readonly columns?: Columns;
}

export type TaskParams = CorpusParams & LongParams;

export interface Indexed {
  readonly documents: number;
  /** How many files or rows could not be read. */
  readonly problems: number;
}

/** Replaces the server's corpus. If it fails or is cancelled, the one before stays. */
export const IndexRequest = new RequestType<TaskParams, Indexed, void>('shobdo/corpus/index');

/** Catches up with the corpus's files and rules, and tells whether anything changed. */
export const UpdateRequest = new RequestType<CorpusParams, boolean, void>('shobdo/corpus/update');

export const CloseRequest = new RequestType<object, void, void>('shobdo/corpus/close');

/** Builds the project's dictionary of field terms, and names it in the project file if that names none. */
export const BuildFieldsRequest = new RequestType<TaskParams, { uri: string; summary: string }, void>(
  'shobdo/corpus/buildFields',
);

export interface BuildTarget {
  readonly uri: string;
  /** Present if its terms were built from another corpus, and empty if the file does not say from which. */
  readonly otherCorpus?: string[];
}

/** The dictionary that a build would write. */
export const DictionaryRequest = new RequestType<CorpusParams, BuildTarget, void>('shobdo/corpus/dictionary');

export const CorpusQueryRequest = new RequestType<CorpusQuery, { answer: unknown } | null, void>('shobdo/corpus/query');
