/** Tells the user, once for each file, when some of its Bangla is not read. */
import { MessageType, ShowMessageNotification } from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import { misreadingsOf } from '../core/text/misreadings';
import type { Prose } from '../core/text/prose/prose';
import type { Server } from './context';
import { isCopy } from './copies';
import { formatOf } from './formats';

/** The function takes the document's prose, if that has been read already. */
export function misreadingNotice({ connection, documents }: Server): (uri: string, prose?: Prose) => Promise<void> {
  const seen = new Set<string>();
  return async (uri, known) => {
    const source = documents.open.get(uri);
    if (!source || seen.has(uri) || isCopy(uri)) return;
    seen.add(uri);
    const text = source.getText();
    const prose = known ?? (await formatOf(source).load())(text);
    // Bijoy has a check and a notice of its own.
    for (const { message } of misreadingsOf(prose, text).filter(({ cause }) => cause !== 'bijoy')) {
      await connection.sendNotification(ShowMessageNotification.type, {
        type: MessageType.Warning,
        message: `${Utils.basename(URI.parse(uri))}: ${message}`,
      });
    }
  };
}
