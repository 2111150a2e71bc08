/** The Key Sentences view, and its commands. */
import * as vscode from 'vscode';
import { counted, shortened } from '../core/wording';
import { KeySentencesRequest, type Sentence } from '../protocol/editor';
import { command, tell } from './commands';
import type { Feature } from './context';
import { documentTree, revealing } from './tree';

/** A text without punctuation is one sentence, which a row of a list cannot hold. */
const MAX_LETTERS = 400;

export const keySentencesView: Feature = (shobdo) => {
  const { active, server } = shobdo;
  const sentencesOf = (document: vscode.TextDocument): Promise<Sentence[]> =>
    server.request(KeySentencesRequest, { uri: document.uri.toString() });

  const { disposables } = documentTree('shobdo.keySentences', shobdo, async () =>
    active.report ? (await sentencesOf(active.document!)).map(sentenceItem) : [],
  );
  return [
    ...disposables,
    command('showKeySentences', async () => {
      await active.analysed();
      await vscode.commands.executeCommand('shobdo.keySentences.focus');
    }),
    command('copyKeySentences', async () => {
      const sentences = await sentencesOf((await active.analysed()).document);
      if (sentences.length === 0) throw new Error('This text has no sentences to copy.');
      await vscode.env.clipboard.writeText(sentences.map(({ text }) => text).join('\n'));
      tell(`Copied ${counted(sentences.length, 'key sentence')}`);
    }),
  ];
};

function sentenceItem({ text, range }: Sentence): vscode.TreeItem {
  const label = shortened(text, MAX_LETTERS);
  return { label, tooltip: label, iconPath: new vscode.ThemeIcon('quote'), command: revealing(range) };
}
