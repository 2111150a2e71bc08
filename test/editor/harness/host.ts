import type { Page } from 'playwright-core';

export interface LaunchRequest {
  /** A throwaway folder whose `data` is the profile. */
  readonly home: string;
  readonly extensions: string;
  /** A path, or the URI of a virtual folder. */
  readonly folder: string;
  readonly env: NodeJS.ProcessEnv;
  /** Whether to trust the folder without asking. Otherwise it opens in Restricted Mode. */
  readonly trusted: boolean;
  readonly webgl: boolean;
  readonly viewport: { width: number; height: number };
  readonly scale: number;
}

/** A program that shows a VS Code workbench in a page. */
export interface Host {
  /** Downloads what is missing. */
  fetch(): Promise<void>;
  install(vsix: string, home: string, extensions: string): Promise<void>;
  launch(request: LaunchRequest): Promise<{ page: Page; close(): Promise<void> }>;
}

/**
 * The VS Code inside this code-server, and so the desktop version that is tested too. From 1.131 on, macOS needs
 * @vscode/test-electron 3.1, which needs Node 22.
 */
export const VERSIONS = { codeServer: '4.114.0', vscode: '1.114.0' };

export const VIRTUAL_SCHEME = 'virtual';
export const VIRTUAL_FOLDER = `${VIRTUAL_SCHEME}://owner/desk/`;

export const profileArguments = (home: string, extensions: string): string[] => [
  `--user-data-dir=${home}/data`,
  `--extensions-dir=${extensions}`,
  '--disable-telemetry',
];
