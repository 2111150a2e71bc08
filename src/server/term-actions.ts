/** Pins, bans and merges terms by editing `shobdo.json`. */
import * as v from 'valibot';
import {
  CodeActionKind,
  CodeActionTriggerKind,
  LSPErrorCodes,
  ResponseError,
  type CodeAction,
} from 'vscode-languageserver';
import type { Engine } from '../core/engine';
import { findTerm } from '../core/keywords/occurrences';
import { RULE_NAMES } from '../core/writing/rules';
import { causeOf, InputError } from '../io/input-error';
import { changeTerms, type SameTerm, type TermChange } from '../io/project-edit';
import { PROJECT_FILE } from '../io/project-find';
import { CHANGE_TERMS_COMMAND, TermRequest, type TermCommand } from '../protocol/editor';
import { DOCUMENT_URI } from './commands';
import type { Feature, Server } from './context';
import { termAt } from './term-at';

const TERM = v.pipe(v.string(), v.regex(/\S/, 'A term cannot be empty'));
const RULE = v.picklist(RULE_NAMES);
const TERM_COMMAND = v.variant('action', [
  v.object({ uri: DOCUMENT_URI, action: v.picklist(['pin', 'unpin', 'ban', 'unban']), term: TERM }),
  v.object({ uri: DOCUMENT_URI, action: v.literal('merge'), term: TERM, into: v.optional(TERM) }),
  v.object({ uri: DOCUMENT_URI, action: v.literal('ignore'), term: TERM, rule: RULE }),
  v.object({ uri: DOCUMENT_URI, action: v.literal('switchOff'), term: RULE }),
]);

export const termActions: Feature = (server) => {
  const { connection, documents, engine } = server;

  connection.onRequest(TermRequest, async ({ uri, range }) => {
    const document = await documents.analysed(uri);
    return (document && termAt(document, range)) ?? null;
  });

  server.codeActions.push(async ({ textDocument: { uri }, range, context }) => {
    // Every word has these actions, so offering them unasked would make a light bulb chase the cursor.
    if (context.triggerKind === CodeActionTriggerKind.Automatic) return [];
    const document = await documents.analysed(uri);
    const term = document && termAt(document, range);
    if (!term) return [];
    const { pin, ban } = document.analysis.options.terms;
    const isIn = (terms: readonly string[]): boolean => terms.some((other) => sameTerm(engine)(term, other));
    const offer = (title: string, action: TermChange['action']): CodeAction => ({
      title,
      kind: CodeActionKind.QuickFix,
      command: { title, command: CHANGE_TERMS_COMMAND, arguments: [{ uri, action, term }] },
    });
    return [
      isIn(pin) ? offer(`Unpin “${term}”`, 'unpin') : offer(`Pin “${term}” as a keyword`, 'pin'),
      isIn(ban) ? offer(`Allow “${term}” as a keyword again`, 'unban') : offer(`Ban “${term}” from keywords`, 'ban'),
      offer(`Merge “${term}” with another term…`, 'merge'),
    ];
  });

  server.commands.add(CHANGE_TERMS_COMMAND, TERM_COMMAND, async (command) => {
    const change = await completed(server, command);
    try {
      return change
        ? await server.projects.edit(command.uri, (text) => changeTerms(text, change, sameTerm(engine)))
        : null;
    } catch (error) {
      const message =
        error instanceof InputError ? error.message : `${PROJECT_FILE} was not changed: ${causeOf(error)}`;
      throw new ResponseError(LSPErrorCodes.RequestFailed, message);
    }
  });
};

function sameTerm(engine: Engine): SameTerm {
  return (a, b) => {
    const analysis = engine.analyse(a);
    return a === b || findTerm(analysis, b).some(([first, last]) => last - first + 1 === analysis.tokens.count);
  };
}

/** Asks for the target of a merge in the only way that every editor has. The extension asks before it gets here. */
async function completed({ connection, documents }: Server, command: TermCommand): Promise<TermChange | undefined> {
  const { uri, action, term, into } = command;
  if (action === 'ignore') return command.rule && { action, term, rule: command.rule };
  if (action !== 'merge') return { action, term };
  if (into) return { action, term, into };
  const keywords = (await documents.analysed(uri))?.ranking.keywords ?? [];
  const choices = keywords.filter(({ text }) => text !== term).map(({ text }) => ({ title: text }));
  const choice = await connection.window.showInformationMessage(`Count “${term}” as which term?`, ...choices);
  return choice ? { action, term, into: choice.title } : undefined;
}
