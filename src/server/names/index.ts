/** Answers with the people, places and organisations of a document and their mentions, and takes corrections. */
import * as v from 'valibot';
import { isUnbroken } from '../../core/keywords/patterns';
import { entitiesOf, mentionAt } from '../../core/names/entities';
import { NAME_TYPES, type Entity } from '../../core/names/name';
import {
  CorrectionsRequest,
  CorrectNamesRequest,
  MentionsRequest,
  NameAtRequest,
  NamesRequest,
  type ListedName,
} from '../../protocol/names';
import { checked, DOCUMENT_URI } from '../commands';
import type { Feature } from '../context';
import { contextsOf } from '../contexts';
import { refuse } from '../project-edits';
import { wordsAt } from '../term-at';
import { correctionsIn, correctNames } from './corrections';

const NAME = v.pipe(v.string(), v.regex(/[\p{L}\p{N}]/u, 'A name must have a word in it'));
const NAME_CHANGE = v.variant('action', [
  v.object({ action: v.picklist(['separate', 'ignore', 'reset']), name: NAME }),
  v.object({ action: v.literal('merge'), name: NAME, into: NAME }),
  v.object({ action: v.literal('type'), name: NAME, type: v.picklist(NAME_TYPES) }),
]);
const CORRECT_PARAMS = v.object({ uri: DOCUMENT_URI, changes: v.pipe(v.array(NAME_CHANGE), v.nonEmpty()) });

const listed = ({ text, type, aliases, mentions }: Entity): ListedName => ({
  text,
  type,
  aliases,
  count: mentions.length,
});

export const names: Feature = (server) => {
  const { connection, documents, projects } = server;
  connection.onRequest(NamesRequest, async ({ uri }) => {
    const document = await documents.reported(uri);
    return document ? entitiesOf(document.analysis).map(listed) : [];
  });

  connection.onRequest(MentionsRequest, async ({ uri, type, text, start, end }) => {
    const document = await documents.reported(uri);
    const entity =
      document && entitiesOf(document.analysis).find((other) => other.type === type && other.text === text);
    return entity ? contextsOf(document.analysis, entity.mentions.slice(start, end)) : [];
  });

  connection.onRequest(NameAtRequest, async ({ uri, range }) => {
    const document = await documents.analysed(uri);
    const span = document && wordsAt(document, range);
    if (!span) return null;
    const { analysis } = document;
    const mention = mentionAt(analysis, span[0]);
    if (mention && span[1] <= mention.span[1]) return mention.entity.text;
    return isUnbroken(analysis, span) ? analysis.label(span) : null;
  });

  connection.onRequest(CorrectionsRequest, async ({ uri }) => {
    const rules = (await projects.rulesOf(uri)).names;
    return rules ? correctionsIn(rules) : [];
  });

  connection.onRequest(CorrectNamesRequest, (params) => {
    const { uri, changes } = checked(CorrectNamesRequest.method, CORRECT_PARAMS, params);
    return correctNames(server, uri, changes).catch(refuse);
  });
};
