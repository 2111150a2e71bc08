import type { JSX } from 'preact';
import type { KeyTerm } from '../../../core/corpus/keyness';
import { formatCount } from '../../../core/wording';
import type { CorpusQuestion, CorpusSummary } from '../../../protocol/corpus-queries';
import { Bar } from '../../pieces/charts';
import { Choice } from '../../pieces/input';
import { Notice, Waiting } from '../../pieces/notice';
import { Table, type Column } from '../../pieces/table';
import { analysed, stored } from '../../state';
import { partsOf } from './pieces';
import { searchFor, useCorpusQuery } from './state';

/** No field is called this, since a path never ends in a slash. */
const THIS_DOCUMENT = '/';

const chosenPart = stored('keyness.part', THIS_DOCUMENT);
const reference = stored<'rest' | 'general'>('keyness.against', 'rest');

export function Keyness({ summary }: { summary: CorpusSummary }): JSX.Element {
  const parts = partsOf(summary);
  if (analysed.value) parts.unshift([THIS_DOCUMENT, 'This document']);
  const part = parts.some(([value]) => value === chosenPart.value) ? chosenPart.value : '';
  const references: ['rest' | 'general', string][] = [['general', 'general Bangla']];
  if (part) references.unshift(['rest', 'the rest of the corpus']);
  const against = part ? reference.value : 'general';
  return (
    <>
      <div class="toolbar">
        <Choice label="Key words of" value={part} options={parts} onChange={(value) => (chosenPart.value = value)} />
        <span class="faint">against</span>
        <Choice label="Against" value={against} options={references} onChange={(value) => (reference.value = value)} />
      </div>
      <KeyTerms field={part === THIS_DOCUMENT ? undefined : part} against={against} />
    </>
  );
}

function figure(title: string, value: (row: KeyTerm) => number, format: (value: number) => string): Column<KeyTerm> {
  return {
    title,
    class: 'number',
    cell: (row) => format(value(row)),
    compare: (a, b) => value(b) - value(a),
    descends: true,
  };
}

function KeyTerms({ field, against }: CorpusQuestion<'keyness'>): JSX.Element {
  const keyness = useCorpusQuery('keyness', { field, against }, field === undefined ? 'document' : undefined);
  const rows = keyness.value;
  if (!rows) return <Waiting on={keyness} />;
  if (rows.length === 0) return <Notice title="No key words">No word is commoner here than in the reference.</Notice>;
  const columns: Column<KeyTerm>[] = [
    { title: 'Word', cell: ({ text }) => <span lang="bn">{text}</span> },
    {
      ...figure('G²', ({ g2 }) => g2, String),
      class: 'score',
      cell: ({ g2 }) => <Bar share={g2 / rows[0].g2} figure={g2 < 100 ? g2.toFixed(1) : formatCount(Math.round(g2))} />,
    },
    figure(
      'Log ratio',
      ({ logRatio }) => logRatio,
      (value) => value.toFixed(1),
    ),
    figure('Count', ({ count }) => count, formatCount),
    { ...figure('Reference', ({ referenceCount }) => referenceCount, formatCount), class: 'number optional' },
  ];
  return (
    <>
      <div class="scroller">
        <Table
          label="Key words"
          class="key-terms"
          columns={columns}
          rows={rows}
          onChoose={({ text }) => searchFor(text)}
        />
      </div>
      <p class="footnote faint">A G² above 10.8 is unlikely by chance. Each step of log ratio is twice as common.</p>
    </>
  );
}
