/** Follows the dictionaries of field terms that the projects name. */
import { watchFile } from 'node:fs';
import { Range } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { FieldMatcher, newsFields } from '../../core/corpus/fields/matcher';
import { readDictionary, termsIn } from '../../io/corpus/dictionary-file';
import { causeOf, type InputError } from '../../io/input-error';
import { StaleNotification } from '../../protocol/editor';
import type { Server } from '../context';
import { diagnostic } from '../diagnostics';
import { POLLING } from '../projects';

export type Dictionary = { readonly path?: string } & (
  | { readonly matcher: FieldMatcher; readonly failure?: undefined }
  | { readonly matcher?: undefined; readonly failure: Error }
);

export class Dictionaries {
  private readonly known = new Map<string, Dictionary>();
  private readonly watched = new Set<string>();

  constructor(private readonly server: Server) {}

  /** The dictionary of a document's project, or else that of news. */
  async of(uri: string): Promise<Dictionary> {
    const path = (await this.server.projects.projectOf(uri))?.fields;
    if (!path) return { matcher: newsFields(this.server.engine) };
    if (!this.watched.has(path)) watchFile(path, POLLING, () => this.forget(path));
    this.watched.add(path);
    if (!this.known.has(path)) this.read(path);
    return this.known.get(path)!;
  }

  /** It is read again only when a project next names it, since it may have become a link to the outside. */
  forget(path: string): void {
    if (!this.known.delete(path)) return;
    void this.server.connection.sendNotification(StaleNotification);
  }

  /** A dictionary that cannot be read gives no field at all, and a problem that says why. */
  private read(path: string): void {
    let dictionary: Dictionary;
    try {
      dictionary = { path, matcher: new FieldMatcher(termsIn(readDictionary(path))) };
    } catch (error) {
      dictionary = { path, failure: error as Error };
    }
    this.known.set(path, dictionary);
    const causes = dictionary.failure ? [dictionary.failure.cause as Partial<InputError>] : [];
    const diagnostics = causes.map((cause) =>
      diagnostic(
        Range.create((cause.line ?? 1) - 1, 0, cause.line ?? 1, 0),
        `Cannot use the field terms: ${causeOf(cause)}`,
      ),
    );
    void this.server.connection.sendDiagnostics({ uri: URI.file(path).toString(), diagnostics });
  }
}
