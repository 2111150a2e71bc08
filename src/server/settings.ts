import * as v from 'valibot';
import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import { DEFAULT_TOP } from '../core/keywords/ranker';
import { DEFAULT_RANKER, RANKER_NAMES } from '../core/keywords/rankers';
import { DEFAULT_OPTIONS } from '../core/options';
import type { ServerSettings } from '../protocol/editor';

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** The editor marks a wrong value in its own settings file, so here the default simply takes its place. */
const SETTINGS = v.object({
  ranker: v.fallback(v.picklist(RANKER_NAMES), DEFAULT_RANKER),
  top: v.fallback(between(1, 200), DEFAULT_TOP),
  window: v.fallback(between(2, 10), DEFAULT_OPTIONS.window),
  directed: v.fallback(v.boolean(), DEFAULT_OPTIONS.directed),
  checks: v.fallback(v.boolean(), true),
  analyse: v.fallback(v.picklist(['onType', 'onSave', 'onCommand']), 'onType'),
});

export const DEFAULT_SETTINGS: ServerSettings = v.getFallbacks(SETTINGS);

/** The editor's settings for each document, asked for once and kept until they change. */
export class Settings {
  private readonly known = new Map<string, Promise<ServerSettings>>();
  private pushed: unknown;

  constructor(
    private readonly connection: Connection,
    private readonly client: ClientCapabilities,
    onChange: () => void,
  ) {
    connection.onDidChangeConfiguration(({ settings }: { settings?: { shobdo?: unknown } | null }) => {
      this.pushed = settings?.shobdo;
      this.known.clear();
      onChange();
    });
  }

  of(uri: string): Promise<ServerSettings> {
    if (!this.known.has(uri)) this.known.set(uri, this.read(uri));
    return this.known.get(uri)!;
  }

  forget(uri: string): void {
    this.known.delete(uri);
  }

  private async read(scopeUri: string): Promise<ServerSettings> {
    const values: unknown = this.client.workspace?.configuration
      ? await this.connection.workspace.getConfiguration({ scopeUri, section: 'shobdo' })
      : this.pushed;
    return v.parse(v.fallback(SETTINGS, DEFAULT_SETTINGS), values);
  }
}
