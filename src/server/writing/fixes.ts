/** Quick fixes, Fix All, and the four ways to switch a rule off. */
import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CodeAction,
  type CodeActionParams,
  type TextEdit,
} from 'vscode-languageserver';
import type { Edit } from '../../core/text/edit';
import { formatCount } from '../../core/wording';
import { problemsOf, type Problem } from '../../core/writing/checks';
import { switchEdit } from '../../core/writing/switches';
import { CHANGE_TERMS_COMMAND, type TermCommand } from '../../protocol/editor';
import type { Rewrite } from '../../protocol/rewrites';
import type { AnalysedDocument } from '../analysed-document';
import { diagnosticOf, type Checked } from './checker';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.shobdo`;
/** A wide selection gets the fixes of its first few problems. */
const MAX_PROBLEMS = 4;

export function textEdits(document: AnalysedDocument, edits: readonly Edit[]): TextEdit[] {
  return edits.map(({ range, text }) => ({ range: document.positions(range), newText: text }));
}

export function unicodeRewrite(document: AnalysedDocument): Rewrite {
  const problems = problemsOf(document.analysis, document.text, ['unicode']);
  const edits = problems.flatMap(({ range, fixes: [text] }) => (text ? { range, text } : []));
  return { edits: textEdits(document, edits), changed: edits.length, left: problems.length - edits.length };
}

export function fixAllAction(document: AnalysedDocument, kind: string): CodeAction[] {
  const isOff = document.analysis.options.writing?.checks.unicode === 'off';
  const edits = isOff ? [] : unicodeRewrite(document).edits;
  const title = `Fix all malformed Unicode (${formatCount(edits.length)})`;
  return edits.length > 0 ? [{ title, kind, edit: { changes: { [document.source.uri]: edits } } }] : [];
}

/** Fix All reaches the `whole` text, as its command does. */
export async function quickFixes(
  { document, problems }: Checked,
  { range, context }: CodeActionParams,
  whole: () => Promise<AnalysedDocument | undefined>,
): Promise<CodeAction[]> {
  const [start, end] = document.offsets(range);
  const isAsked = context.triggerKind !== CodeActionTriggerKind.Automatic;
  const here = problems.filter(
    ({ range, severity }) => range[0] <= end && start <= range[1] && (isAsked || severity !== 'hint'),
  );
  const shown = here.slice(0, MAX_PROBLEMS);
  const hasMoreUnicode =
    isAsked &&
    shown.some(({ rule }) => rule === 'unicode') &&
    problems.filter(({ rule }) => rule === 'unicode').length > 1;
  const all = hasMoreUnicode && (await whole());
  if (!document.isCurrent) return [];
  return [
    ...shown.flatMap((problem) => replacements(document, problem)),
    ...(all ? fixAllAction(all, CodeActionKind.QuickFix) : []),
    ...shown
      .filter(({ rule }, i) => shown.findIndex((other) => other.rule === rule) === i)
      .flatMap((problem) => switches(document, problem)),
  ];
}

function editAction(document: AnalysedDocument, problem: Problem, title: string, edit: Edit): CodeAction {
  const changes = { [document.source.uri]: textEdits(document, [edit]) };
  return { title, kind: CodeActionKind.QuickFix, diagnostics: [diagnosticOf(document, problem)], edit: { changes } };
}

function replacements(document: AnalysedDocument, problem: Problem): CodeAction[] {
  return problem.fixes.map((text, i) => {
    const title = problem.rule === 'bijoy' ? 'Convert to Unicode' : `Change to “${text}”`;
    return { ...editAction(document, problem, title, { range: problem.range, text }), isPreferred: i === 0 };
  });
}

function switches(document: AnalysedDocument, problem: Problem): CodeAction[] {
  const { analysis, source } = document;
  const { rule, range } = problem;
  const inProject = (title: string, change: Omit<TermCommand, 'uri'>): CodeAction => ({
    title,
    kind: CodeActionKind.QuickFix,
    diagnostics: [diagnosticOf(document, problem)],
    command: { title, command: CHANGE_TERMS_COMMAND, arguments: [{ uri: source.uri, ...change }] },
  });
  const comments = (['line', 'file'] as const).flatMap((scope) => {
    const edit = switchEdit(document.text, analysis.prose, rule, scope, range[0]);
    return edit ? editAction(document, problem, `Turn off ${rule} for this ${scope}`, edit) : [];
  });
  const token = analysis.tokenAt(range[0]);
  const isWord = token >= 0 && rule !== 'question-mark' && analysis.range([token, token])[1] >= range[1] - 1;
  // A verb or a pronoun is ignored in this form alone, since its other forms may well be wrong.
  const term =
    isWord && (analysis.readings[token].lexeme.source === 'lexicon' ? analysis.lemma(token) : analysis.typed(token));
  return [
    ...(term ? [inProject(`Allow “${term}” in this project`, { action: 'ignore', term, rule })] : []),
    ...comments,
    inProject(`Turn off ${rule} for this project`, { action: 'switchOff', term: rule }),
  ];
}
