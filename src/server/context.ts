import type {
  ClientCapabilities,
  CodeAction,
  CodeActionParams,
  Connection,
  Event,
  ServerCapabilities,
} from 'vscode-languageserver';
import type { Engine } from '../core/engine';
import type { Host } from '../host/host';
import type { ThreadPool } from '../host/threads';
import type { Commands } from './commands';
import type { Documents } from './documents';
import type { Projects } from './projects';
import type { TASKS } from './tasks';

/** What the features of the server share. */
export interface Server {
  readonly connection: Connection;
  readonly client: ClientCapabilities;
  /** Whether the editor draws hints itself, from `shobdo/advice`. Any other gets them as diagnostics. */
  readonly drawsAdvice: boolean;
  readonly host: Host;
  readonly threads: ThreadPool<typeof TASKS>;
  readonly engine: Engine;
  readonly documents: Documents;
  readonly projects: Projects;
  /** Fires when settings or a project file change. */
  readonly onDidGoStale: Event<void>;
  /** The protocol has one handler for code actions, so each feature adds its own here. */
  readonly codeActions: ((params: CodeActionParams) => Promise<CodeAction[]>)[];
  readonly commands: Commands;
}

/** Registers its handlers, and returns the standard capabilities that they provide, if any. */
export type Feature = (server: Server) => ServerCapabilities | void;
