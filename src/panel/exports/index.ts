/** Makes the file of each kind of export. The extension asks where to save it. */
import { EXPORTS, type ExportKind } from '../../protocol/panel';
import { ask, host } from '../host';
import type { Picture } from '../network/picture';
import { shown, term } from '../state';
import { lineOrder } from '../tabs/concordance';
import { graphParams, pictureOf, showsPeople } from '../tabs/graph-state';
import { busy } from '../use-query';
import { toPng, toSvg } from './image';
import { report } from './report';

const picture = async (uri: string): Promise<Picture> => pictureOf(await ask(uri, 'graph', graphParams()));

const MAKERS: Record<ExportKind, (uri: string) => Promise<string | Blob>> = {
  report,
  png: async (uri) => toPng(await picture(uri)),
  svg: async (uri) => toSvg(await picture(uri)),
  gexf: (uri) => ask(uri, 'graphFile', { ...graphParams(), format: 'gexf' }),
  graphml: (uri) => ask(uri, 'graphFile', { ...graphParams(), format: 'graphml' }),
  json: (uri) => ask(uri, 'graphFile', { ...graphParams(), format: 'json' }),
  async keywords(uri) {
    const { rows } = await ask(uri, 'keywords', {});
    const cells = rows.map(({ rank, text, score, count }) => [rank, text, score, count]);
    return ask(uri, 'csv', { rows: [['rank', 'keyword', 'score', 'count'], ...cells] });
  },
  async concordance(uri) {
    const text = term.value || ((await ask(uri, 'keywords', {})).rows[0]?.text ?? '');
    const { lines } = await ask(uri, 'concordance', { term: text, order: lineOrder.value });
    const cells = lines.map(({ left, match, right, range }) => [left, match, right, ...range]);
    return ask(uri, 'csv', { rows: [['left', 'match', 'right', 'start', 'end'], ...cells] });
  },
  async metrics(uri) {
    const groups = await ask(uri, 'metrics', {});
    const cells = groups.flatMap(({ title, metrics }) => metrics.map((m) => [title, m.name, m.value, m.meaning]));
    return ask(uri, 'csv', { rows: [['group', 'metric', 'value', 'meaning'], ...cells] });
  },
};

export async function exportFile(kind: ExportKind): Promise<void> {
  busy.value++;
  try {
    if (!shown.value) throw new Error('Open a file with Bangla text first.');
    const { uri } = shown.value;
    const content = new Uint8Array(await new Blob([await MAKERS[kind](uri)]).arrayBuffer());
    const { ending } = EXPORTS[kind];
    const own = showsPeople.value ? ending.replace('graph.', 'people.') : ending;
    host.postMessage({ type: 'save', kind, uri, ending: own, content });
  } catch (error) {
    host.postMessage({ type: 'exportFailed', message: (error as Error).message });
  } finally {
    busy.value--;
  }
}
