/** A real VS Code with the packaged extension, on a throwaway folder and profile. Call `setup` of `install.ts` first. */
import type { ChildProcess } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { FrameLocator, Page } from 'playwright-core';
import type * as vscode from 'vscode';
import {
  createClientPipeTransport,
  createMessageConnection,
  generateRandomPipeName,
  type MessageConnection,
} from 'vscode-languageserver/node';
import type { LaunchRequest } from './host';
import { host } from './install';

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

export interface WorkbenchOptions extends Partial<Pick<LaunchRequest, 'trusted' | 'webgl' | 'viewport' | 'scale'>> {
  /** The folder's files by their relative paths. */
  readonly files?: Record<string, string | Uint8Array>;
  readonly settings?: Record<string, unknown>;
}

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export class Workbench {
  private constructor(
    readonly page: Page,
    readonly folder: string,
    private readonly bridge: () => Promise<MessageConnection>,
    readonly close: () => Promise<void>,
  ) {}

  static async launch({ files = {}, settings, ...options }: WorkbenchOptions = {}): Promise<Workbench> {
    const home = realpathSync.native(mkdtempSync(join(tmpdir(), 'shobdo-')));
    const folder = join(home, 'desk');
    mkdirSync(folder);
    for (const [path, content] of Object.entries(files)) write(join(folder, path), content);
    write(join(home, 'data/User/settings.json'), JSON.stringify({ ...QUIET, ...settings }));

    const pipe = generateRandomPipeName();
    const listen = async (): Promise<{ connected: Promise<MessageConnection> }> => ({
      connected: (await createClientPipeTransport(pipe)).onConnected().then((transport) => {
        const connection = createMessageConnection(...transport);
        connection.listen();
        return connection;
      }),
    });
    let bridge = await listen();
    const { page, close } = await host.launch({
      ...{ trusted: true, webgl: true, viewport: { width: 1400, height: 900 }, scale: 1, ...options },
      ...{
        home,
        folder,
        extensions: process.env.SHOBDO_TEST_EXTENSIONS!,
        env: { ...process.env, SHOBDO_TEST_PIPE: pipe },
      },
    });
    await bridge.connected;
    // A reload starts a new extension host, which connects again.
    page.on('domcontentloaded', async () => (bridge = await listen()));
    return new Workbench(
      page,
      folder,
      () => bridge.connected,
      async () => {
        await close();
        // Windows keeps a folder until the last process that works in it has ended.
        rmSync(home, { recursive: true, force: true, maxRetries: 15 });
      },
    );
  }

  /** Runs a function in the extension host. It sees only its arguments, and those and its result travel as JSON. */
  async evaluate<Result, Argument>(
    run: (api: typeof vscode, argument: Argument) => Result | Thenable<Result>,
    argument?: Argument,
  ): Promise<Result> {
    return (await this.bridge()).sendRequest('evaluate', { source: run.toString(), argument });
  }

  /** Runs a command by its id and waits for its end. For one that asks the user something, use `palette`. */
  async execute(command: string, ...args: unknown[]): Promise<void> {
    await this.evaluate(
      async ({ commands }, { command, args }) => void (await commands.executeCommand(command, ...args)),
      { command, args },
    );
  }

  /** Chooses a palette entry by its whole title, category included. */
  async palette(title: string): Promise<void> {
    await this.execute('workbench.action.quickOpen', `>${title}`);
    await this.pick(title);
  }

  /** Chooses an item of the open quick pick by its label. */
  async pick(label: string): Promise<void> {
    await this.page.locator('.quick-input-list .label-name').getByText(label, { exact: true }).first().click();
    // A resting pointer would raise a tooltip.
    await this.page.mouse.move(0, 0);
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  /** Opens a file of the folder, after writing it if `content` is given. */
  async open(name: string, content?: string | Uint8Array): Promise<void> {
    if (content !== undefined) write(this.path(name), content);
    await this.evaluate(
      async ({ window, Uri }, path) => void (await window.showTextDocument(Uri.file(path), { preview: false })),
      this.path(name),
    );
  }

  /** Changes a user setting. Without a value it restores the default. */
  async set(name: string, value?: unknown): Promise<void> {
    await this.evaluate(({ workspace }, { name, value }) => workspace.getConfiguration().update(name, value, true), {
      name,
      value,
    });
  }

  /** Closes every tab without saving. */
  async closeAll(): Promise<void> {
    await this.evaluate(async ({ window, commands }) => {
      for (let left = window.tabGroups.all.flatMap(({ tabs }) => tabs).length; left > 0; left--)
        await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
      await commands.executeCommand('workbench.action.closeAllGroups');
      await commands.executeCommand('notifications.clearAll');
    });
  }

  /** The text of the active editor. */
  text(): Promise<string | undefined> {
    return this.evaluate(({ window }) => window.activeTextEditor?.document.getText());
  }

  /** Selects the first occurrence of some text in the active editor, or only puts the cursor before it. */
  async select(text: string, { isEmpty = false } = {}): Promise<void> {
    await this.evaluate(
      async ({ window, Range }, { text, length }) => {
        const { document, viewColumn } = window.activeTextEditor!;
        const start = document.getText().indexOf(text);
        const selection = new Range(document.positionAt(start), document.positionAt(start + length));
        await window.showTextDocument(document, { viewColumn, selection });
      },
      { text, length: isEmpty ? 0 : text.length },
    );
  }

  selectedText(): Promise<string | undefined> {
    return this.evaluate(({ window: { activeTextEditor: editor } }) => editor?.document.getText(editor.selection));
  }

  /** The text of one of Shobdo's status bar items, or nothing if it is hidden. */
  async status(item: 'keywords' | 'bijoy' = 'keywords'): Promise<string> {
    return (await this.page.locator(`[id="shobdo.shobdo.shobdo.${item}"]`).allInnerTexts()).join('').trim();
  }

  notifications(): Promise<string[]> {
    return this.page.locator('.notifications-toasts .notification-list-item-message').allInnerTexts();
  }

  /** Presses a button of a notification. */
  async answer(label: string): Promise<void> {
    await this.page.locator('.notifications-toasts').getByRole('button', { name: label, exact: true }).click();
  }

  async reload(): Promise<void> {
    const loaded = this.page.waitForEvent('load');
    await this.palette('Developer: Reload Window');
    await loaded;
    await this.bridge();
  }

  /** The ids of the language server's processes, which are children of the extension host. */
  servers(): Promise<number[]> {
    return this.evaluate(() =>
      (process as unknown as { _getActiveHandles(): Partial<ChildProcess>[] })
        ._getActiveHandles()
        .filter(({ spawnargs }) => spawnargs?.some((argument) => /shobdo\.shobdo.*server\.js$/.test(argument)))
        .map(({ pid }) => pid!),
    );
  }

  /** The page inside the visible webview. */
  get webview(): FrameLocator {
    return this.page.locator('iframe.webview.ready:visible').contentFrame().locator('#active-frame').contentFrame();
  }

  /** The highlighted stretches of text on the screen, line by line. */
  highlights(): Promise<string[]> {
    return this.page.locator('.editor-instance .view-line').evaluateAll((lines) =>
      lines
        .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
        .flatMap((line) => [...line.querySelectorAll('[class*=TextEditorDecorationType]')])
        .map((mark) => mark.textContent.replaceAll('\u00A0', ' ')),
    );
  }
}
