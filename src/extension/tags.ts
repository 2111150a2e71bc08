/** Copies the keywords, or writes them into a Markdown file's front matter. */
import * as vscode from 'vscode';
import { counted } from '../core/wording';
import { ClassifyRequest } from '../protocol/classify';
import { TagsRequest } from '../protocol/rewrites';
import { command, tell } from './commands';
import type { Feature } from './context';
import { TAG_FORMATS } from './tag-formats';
import { applyRewrite } from './writing/rewrite';

export const tags: Feature = (shobdo) => {
  const { active, server } = shobdo;
  const current = async (): Promise<{ document: vscode.TextDocument; keywords: string[] }> => {
    const { document, report } = await active.analysed();
    if (report.keywords.length === 0) throw new Error('This text has no keywords yet.');
    return { document, keywords: report.keywords.map(({ text }) => text) };
  };

  const deskOf = async ({ uri }: vscode.TextDocument): Promise<string | undefined> => {
    const result = await server.request(ClassifyRequest, { uri: uri.toString(), name: 'news-desk' });
    if (result?.certainty === 'sure') return result.labels.join(', ');
    return result?.certainty === 'unsure' ? `perhaps ${result.labels.join(', ')}` : undefined;
  };

  const copyCommands = Object.entries(TAG_FORMATS).map(([name, format]) =>
    command(name, async () => {
      const { document, keywords } = await current();
      await vscode.env.clipboard.writeText(format(keywords));
      const copied = `Copied ${counted(keywords.length, 'keyword')}`;
      tell(copied);
      // The desk comes a moment later, and the copy is good without it.
      deskOf(document).then((desk) => desk && tell(`${copied} · Desk: ${desk}`), console.error);
    }),
  );

  const insertTags = command('insertTags', async () => {
    const { keywords } = await current();
    const { changed, edits } = await applyRewrite(shobdo, ({ document }) =>
      server.request(TagsRequest, { uri: document.uri.toString(), tags: keywords }),
    );
    if (changed === 0) return tell('The front matter has all these tags already');
    const start = server.client.protocol2CodeConverter.asPosition(edits[0].range.start);
    await active.reveal(new vscode.Range(start, start));
    tell(`Added ${counted(changed, 'tag')}`);
  });

  return [...copyCommands, insertTags];
};
