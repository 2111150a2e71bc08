import { ConvertRequest } from '../protocol/editor';
import type { Feature } from './context';
import { formatOf } from './formats';

/** Converts between Bijoy and Unicode. The tables are loaded on first use. */
export const bijoy: Feature = ({ connection }) => {
  connection.onRequest(ConvertRequest, async ({ text, to, ...document }) => {
    const { fromBijoy, toBijoy } = await import('../core/text/bijoy/convert');
    const { rewriteText } = await import('../io/rewrite');
    return rewriteText(text, formatOf(document), to === 'bijoy' ? toBijoy : fromBijoy);
  });
};
