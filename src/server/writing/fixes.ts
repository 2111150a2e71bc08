/** Quick fixes, Fix All, and the four ways to switch a rule off. */
import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CodeAction,
  type CodeActionParams,
  type TextEdit,
} from 'vscode-languageserver';
import { proseFormatOf } from '../../core/text/prose/formats';
import { formatCount } from '../../core/wording';
import { only, problemsOf, type Problem } from '../../core/writing/checks';
import type { Edit } from '../../core/writing/edits';
import { switchEdit, type CommentStyle } from '../../core/writing/switches';
import { CHANGE_TERMS_COMMAND, type TermCommand } from '../../protocol/editor';
import type { AnalysedDocument } from '../analysed-document';
import { formatOf } from '../formats';
import { diagnosticOf, type Checked } from './checker';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.shobdo`;
/** A wide selection gets the fixes of its first few problems. */
const MOST_PROBLEMS = 4;
const LONGEST_TITLE = 40;

export function textEdits(document: AnalysedDocument, edits: readonly Edit[]): TextEdit[] {
  return edits.map(({ range, text }) => ({ range: document.positions(range), newText: text }));
}

export function unicodeEdits(document: AnalysedDocument): TextEdit[] {
  const problems = problemsOf(document.analysis, document.text, only(['unicode']));
  return textEdits(
    document,
    problems.flatMap(({ range, fixes: [text] }) => (text ? { range, text } : [])),
  );
}

export function fixAllAction(document: AnalysedDocument, kind: string): CodeAction[] {
  const isOff = document.analysis.options.writing?.checks.unicode === 'off';
  const edits = isOff ? [] : unicodeEdits(document);
  const title = `Fix all malformed Unicode (${formatCount(edits.length)})`;
  return edits.length > 0 ? [{ title, kind, edit: { changes: { [document.source.uri]: edits } } }] : [];
}

export function quickFixes({ document, problems }: Checked, { range, context }: CodeActionParams): CodeAction[] {
  const [start, end] = document.offsets(range);
  const isAsked = context.triggerKind !== CodeActionTriggerKind.Automatic;
  const here = problems.filter(
    ({ range, severity }) => range[0] <= end && start <= range[1] && (isAsked || severity !== 'hint'),
  );
  const shown = here.slice(0, MOST_PROBLEMS);
  const hasMoreUnicode =
    isAsked &&
    shown.some(({ rule }) => rule === 'unicode') &&
    problems.filter(({ rule }) => rule === 'unicode').length > 1;
  return [
    ...shown.flatMap((problem) => replacements(document, problem)),
    ...(hasMoreUnicode ? fixAllAction(document, CodeActionKind.QuickFix) : []),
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
    const title = text.length > LONGEST_TITLE ? 'Convert to Unicode' : `Change to “${text}”`;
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
  const comment = (title: string, scope: 'line' | 'file'): CodeAction =>
    editAction(document, problem, title, switchEdit(source.getText(), commentStyleOf(document), rule, scope, range[0]));
  const token = analysis.tokenAt(range[0]);
  const isWord = token >= 0 && rule !== 'question-mark' && analysis.range([token, token])[1] >= range[1] - 1;
  // A verb or a pronoun is ignored in this form alone, since its other forms may well be wrong.
  const term =
    isWord && (analysis.readings[token].lexeme.source === 'lexicon' ? analysis.lemma(token) : analysis.typed(token));
  return [
    ...(term ? [inProject(`Allow “${term}” in this project`, { action: 'ignore', term, rule })] : []),
    comment(`Turn off ${rule} for this line`, 'line'),
    comment(`Turn off ${rule} for this file`, 'file'),
    inProject(`Turn off ${rule} for this project`, { action: 'switchOff', term: rule }),
  ];
}

function commentStyleOf({ source }: AnalysedDocument): CommentStyle {
  const format = formatOf(source);
  return format === proseFormatOf('.txt') ? 'plain' : format === proseFormatOf('.srt') ? 'subtitle' : 'markup';
}
