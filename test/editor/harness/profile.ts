/** The throwaway folder and profile that a workbench starts on. */
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.reduceMotion': 'on',
  'editor.cursorBlinking': 'solid',
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'files.simpleDialog.enable': true,
  'security.workspace.trust.startupPrompt': 'never',
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  'files.autoSave': 'off',
};

export type Content = string | Uint8Array;

export function writeFile(path: string, content: Content): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function createProfile(files: Record<string, Content>, settings: object): { home: string; folder: string } {
  const home = realpathSync.native(mkdtempSync(join(tmpdir(), 'shobdo-')));
  const folder = join(home, 'desk');
  mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) writeFile(join(folder, path), content);
  writeFile(join(home, 'data/User/settings.json'), JSON.stringify({ ...QUIET, ...settings }));
  return { home, folder };
}
