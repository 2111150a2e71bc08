import type { JSX } from 'preact';
import type { SimilarRow } from '../../../protocol/corpus-queries';
import { Bar } from '../../pieces/charts';
import { Choice } from '../../pieces/input';
import { Notice, Waiting } from '../../pieces/notice';
import { Table, type Column } from '../../pieces/table';
import { analysed, stored } from '../../state';
import { MemberCell, NoDocument } from './pieces';
import { open, topicCount, useCorpusQuery } from './state';

const measure = stored<'words' | 'topics'>('similar.by', 'words');

const COLUMNS: Column<SimilarRow>[] = [
  { title: 'Document', cell: (row) => <MemberCell member={row} more={row.shared.join(', ')} /> },
  { title: 'Cosine', class: 'score', cell: ({ cosine }) => <Bar share={cosine} figure={cosine.toFixed(2)} /> },
];

export function Similar(): JSX.Element {
  if (!analysed.value) return <NoDocument />;
  return (
    <>
      <div class="toolbar">
        <span class="faint">Most like {analysed.value.name}</span>
        <Choice
          label="Compare by"
          value={measure.value}
          options={[
            ['words', 'By words'],
            ['topics', 'By topics'],
          ]}
          onChange={(by) => (measure.value = by)}
        />
      </div>
      <Nearest key={measure.value} />
    </>
  );
}

function Nearest(): JSX.Element {
  const similar = useCorpusQuery('similar', { by: measure.value, count: topicCount.value }, 'document');
  if (!similar.value) return <Waiting on={similar} />;
  if (similar.value.length === 0)
    return <Notice title="Nothing alike">No other document shares its {measure.value}.</Notice>;
  return (
    <div class="scroller">
      <Table label="Similar documents" class="members" columns={COLUMNS} rows={similar.value} onChoose={open} />
    </div>
  );
}
