import { RequestType } from 'vscode-languageserver-protocol';
import type { Query } from './panel';

/** A question of the panel about the text of the last report. The result is null if that is closed or not Bangla. */
export const PanelRequest = new RequestType<Query, { answer: unknown } | null, void>('shobdo/panel');
