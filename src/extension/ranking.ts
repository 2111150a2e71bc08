/** The commands that choose what is ranked, how and when. */
import * as vscode from 'vscode';
import type { RankerName } from '../core/keywords/rankers';
import { ChangeRankerRequest } from '../protocol/editor';
import { command, tell } from './commands';
import type { Feature, Shobdo } from './context';
import { offsetsOf } from './ranges';
import { changeSetting, setting } from './settings';

/** The part of `package.json` that lists the rankers. A test holds it to the engine's table. */
interface Manifest {
  contributes: { configuration: { properties: Record<string, { enum: RankerName[]; enumDescriptions: string[] }> } };
}

export const ranking: Feature = (shobdo) => {
  const { active, reports } = shobdo;
  return [
    command('analyse', () => active.analysed()),
    command('chooseRanker', () => chooseRanker(shobdo)),
    command('rankSelection', async () => {
      const { document } = await active.analysed();
      const selections = active.editor?.selections.filter(({ isEmpty }) => !isEmpty) ?? [];
      if (selections.length === 0) throw new Error('Select the passage to rank first.');
      const scope = selections.map((selection) => offsetsOf(document, selection));
      // The selection's own colour would hide the new highlights.
      active.editor!.selection = new vscode.Selection(selections[0].active, selections[0].active);
      await reports.setScope(document, scope);
    }),
    command('rankDocument', () => active.document && reports.setScope(active.document, undefined)),
  ];
};

async function chooseRanker({ extension, active, server }: Shobdo): Promise<void> {
  const resource = active.document?.uri;
  const rankers = (extension.extension.packageJSON as Manifest).contributes.configuration.properties['shobdo.ranker'];
  const current = active.report?.ranker ?? setting('ranker', resource);
  const items = rankers.enum.map((label, i) => ({
    label,
    description: rankers.enumDescriptions[i],
    iconPath: new vscode.ThemeIcon(label === current ? 'check' : 'blank'),
  }));
  const choice = await vscode.window.showQuickPick(items, {
    placeHolder: 'Rank keywords by',
    matchOnDescription: true,
  });
  if (!choice) return;
  // A project's ranker goes before the setting, so the choice is written where it takes effect.
  const message =
    resource && (await server.request(ChangeRankerRequest, { uri: resource.toString(), ranker: choice.label }));
  if (message) tell(message);
  else await changeSetting('ranker', choice.label, resource);
}
