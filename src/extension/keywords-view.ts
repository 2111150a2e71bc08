/** The Keywords view: the ranked list, with each keyword's occurrences in context under it. */
import * as vscode from 'vscode';
import { counted, formatCount } from '../core/wording';
import { ContextsRequest, type KeywordReport, type RankedKeyword } from '../protocol/editor';
import type { Feature, Shobdo } from './context';
import { notConverged } from './status';
import { contextItem, documentTree } from './tree';

const MAX_CONTEXTS = 200;

export class KeywordItem extends vscode.TreeItem {
  constructor(
    readonly keyword: RankedKeyword,
    rank: number,
  ) {
    super(keyword.text, vscode.TreeItemCollapsibleState.Collapsed);
    this.id = keyword.text;
    this.description = `×${formatCount(keyword.count)}${keyword.pinned ? ' · pinned' : ''}`;
    this.tooltip = `Keyword ${rank + 1}: ${keyword.text}, ${counted(keyword.count, 'occurrence')}`;
    this.contextValue = keyword.pinned ? 'pinned' : 'keyword';
  }
}

export const keywordsView: Feature = (shobdo) => {
  const { active, reports } = shobdo;
  const { view, disposables } = documentTree<vscode.TreeItem>(
    'shobdo.keywords',
    shobdo,
    (parent) => {
      if (parent instanceof KeywordItem) return contextItems(shobdo, parent.keyword);
      const { document, report } = active;
      view.description = report && `${report.ranker}${reports.scopeOf(document!) ? ', selection' : ''}`;
      return report?.keywords.map((keyword, rank) => new KeywordItem(keyword, rank)) ?? [];
    },
    () => active.report && remarkOn(active.report),
  );
  return disposables;
};

function remarkOn(report: KeywordReport): string | undefined {
  if (report.keywords.length === 0) return 'This text has no keywords yet.';
  return report.converged ? undefined : notConverged(report);
}

async function contextItems({ active, reports, server }: Shobdo, keyword: RankedKeyword): Promise<vscode.TreeItem[]> {
  const { document } = active;
  if (!document) return [];
  const params = { uri: document.uri.toString(), keyword: keyword.text, limit: MAX_CONTEXTS };
  const contexts = await server.request(ContextsRequest, params);
  const items = contexts.map((context) => contextItem(context, reports.rangeNow(document, context.range).start.line));
  if (contexts.length === MAX_CONTEXTS && keyword.count > MAX_CONTEXTS) {
    items.push({ description: `${counted(keyword.count - MAX_CONTEXTS, 'more occurrence')} in the concordance` });
  }
  return items;
}
