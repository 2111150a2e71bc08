import type * as vscode from 'vscode';
import type { ToPanel } from '../protocol/panel';
import type { ActiveDocument } from './active-document';
import type { Reports } from './reports';
import type { Server } from './server';

/** What the features of the extension share. */
export interface Shobdo {
  readonly extension: vscode.ExtensionContext;
  readonly server: Server;
  readonly reports: Reports;
  readonly active: ActiveDocument;
  /** Opens the panel beside the text on one of its tabs, or brings it to the front. */
  readonly showTab: (tab: string, view?: string) => { post(message: ToPanel): void };
}

/** Registers its commands, views and listeners, and returns them for disposal. */
export type Feature = (shobdo: Shobdo) => vscode.Disposable[];
