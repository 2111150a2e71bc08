/** Shows field terms: in a hover, as the outline's passages, and in the panel. */
import { SymbolKind, type DocumentSymbol } from 'vscode-languageserver';
import { fieldsOf, LEVEL_MEANINGS, termKey, type FieldTerm } from '../../core/corpus/fields/dictionary';
import type { FieldMatcher } from '../../core/corpus/fields/matcher';
import { readFields } from '../../core/corpus/fields/passages';
import { ShobdoError } from '../../core/errors';
import { dictionaryForms } from '../../core/keywords/query';
import { tallyOf } from '../../core/tally';
import { nameOf, type Uri } from '../../host/uris';
import type { CorpusAnswer, CorpusQueries, CorpusQuestion, IndexQueries } from '../../protocol/corpus-queries';
import type { AnalysedDocument } from '../analysed-document';
import type { Server } from '../context';
import type { Line } from '../hover-line';
import { Dictionaries } from './dictionaries';

export type FieldAnswers = {
  [Name in Exclude<keyof CorpusQueries, keyof IndexQueries>]: (
    params: CorpusQuestion<Name>,
    uri: string,
  ) => Promise<CorpusAnswer<Name>>;
};

const dictionariesOfServer = new WeakMap<Server, Dictionaries>();

export function dictionariesOf(server: Server): Dictionaries {
  if (!dictionariesOfServer.has(server)) dictionariesOfServer.set(server, new Dictionaries(server));
  return dictionariesOfServer.get(server)!;
}

/** The hover's paragraph about the field term at a token, if there is one. */
export async function describeField(
  server: Server,
  { source, analysis }: AnalysedDocument,
  token: number,
): Promise<Line[][]> {
  const match = (await dictionariesOf(server).of(source.uri)).matcher?.at(analysis, token);
  if (!match) return [];
  const { term, span } = match;
  const lead = `Field${span[0] < span[1] ? ` of ${term.text}` : ''}: ${fieldsOf(term).join(', ') || 'none'}`;
  return [[[lead, ` · level ${term.level}, ${LEVEL_MEANINGS[term.level]}`]]];
}

export async function outline(server: Server, uri: string): Promise<DocumentSymbol[] | null> {
  if (!(await server.documents.analysedIfAllowed(uri))) return null;
  const { matcher } = await dictionariesOf(server).of(uri);
  const document = await server.documents.analysedIfAllowed(uri);
  if (!document || !matcher) return null;
  return readFields(document.analysis, matcher).passages.flatMap(({ label, range, terms }) => {
    if (label === null) return [];
    const selectionRange = document.positions([range[0], range[0]]);
    return {
      name: label,
      detail: terms.join(', '),
      kind: SymbolKind.Field,
      range: document.positions(range),
      selectionRange,
    };
  });
}

export function fieldAnswers(server: Server): FieldAnswers {
  const usable = async (uri: string): Promise<{ file?: Uri; matcher: FieldMatcher }> => {
    const { file, matcher, failure } = await dictionariesOf(server).of(uri);
    if (failure) throw ShobdoError.from(failure);
    return { file, matcher };
  };
  return {
    async fieldTree(_, uri) {
      const { file, matcher } = await usable(uri);
      const counts = tallyOf(matcher.terms, ({ field }) => matcher.tree.find(field));
      const fields = matcher.tree.fields.map((field) => ({ path: field.path, terms: counts.of(field) }));
      return { file: file ? { uri: file, name: nameOf(file) } : undefined, fields };
    },

    async fieldTerms({ field, search, limit }, uri) {
      const { terms, tree } = (await usable(uri)).matcher;
      const key = termKey(search);
      const forms = dictionaryForms(server.engine.analyse(search)).map((form) => ` ${termKey(form)} `);
      const holdsSearch = (own: string): boolean =>
        own.includes(key) || forms.some((form) => ` ${own} `.includes(form));
      const isWanted = (term: FieldTerm): boolean =>
        key ? holdsSearch(termKey(term.text)) : tree.find(term.field) === tree.find(field);
      const found = terms.filter(isWanted);
      return { count: found.length, terms: found.slice(0, limit) };
    },

    async passages(_, uri) {
      const { matcher } = await usable(uri);
      const document = await server.documents.reported(uri);
      return document ? readFields(document.analysis, matcher) : null;
    },
  };
}
