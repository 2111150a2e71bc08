/** The messages of the Names view. */
import { RequestType } from 'vscode-languageserver-protocol';
import type { Entity } from '../core/names/name';
import type { NameChange } from '../io/project-edit';
import type { ChangeOutcome, Context, DocumentParams, PlaceParams } from './editor';

/** What tells an entity from the others of its document. */
export type NameKey = Pick<Entity, 'type' | 'text'>;

export interface ListedName extends Omit<Entity, 'mentions'> {
  readonly count: number;
}

/** The most mentioned first, from the text of the last report. */
export const NamesRequest = new RequestType<DocumentParams, ListedName[], void>('shobdo/names');

/** The mentions from number `start` up to, and without, number `end`, in the same text. */
export const MentionsRequest = new RequestType<
  DocumentParams & NameKey & { start: number; end: number },
  Context[],
  void
>('shobdo/mentions');

/** What the name at the cursor is listed under, or else the dictionary form of the words there. */
export const NameAtRequest = new RequestType<PlaceParams, string | null, void>('shobdo/nameAt');

/** Edits `shobdo.json`. The changes are all of one kind. */
export const CorrectNamesRequest = new RequestType<
  DocumentParams & { changes: readonly NameChange[] },
  ChangeOutcome,
  void
>('shobdo/correctNames');

export interface Correction {
  readonly name: string;
  /** In words, such as "not a name". */
  readonly rules: readonly string[];
}

/** The corrections in the document's `shobdo.json`. */
export const CorrectionsRequest = new RequestType<DocumentParams, Correction[], void>('shobdo/corrections');
