import type { JSX } from 'preact';
import { counted } from '../../../core/wording';
import type { SearchData } from '../../../protocol/corpus-queries';
import { CommittedInput } from '../../pieces/input';
import { Notice, Waiting } from '../../pieces/notice';
import { More, usePaging } from '../../pieces/paging';
import { Table, type Column } from '../../pieces/table';
import { LINE_COLUMNS } from '../concordance';
import { open, searched, useCorpusQuery } from './state';

const PAGE = 100;

const COLUMNS: Column<SearchData['lines'][number]>[] = [
  ...LINE_COLUMNS,
  {
    title: 'Document',
    class: 'source faint',
    cell: ({ name, title }) => <bdi title={`${title}\n${name}`}>{name}</bdi>,
  },
];

export function Search(): JSX.Element {
  const term = searched.value;
  const { limit, showMore } = usePaging(term, PAGE);
  const found = useCorpusQuery('search', { term, limit });
  const data = found.value;
  return (
    <>
      <div class="toolbar">
        <CommittedInput
          type="search"
          lang="bn"
          placeholder="Any word or phrase"
          aria-label="Search the corpus"
          value={term}
          onCommit={(typed) => (searched.value = typed)}
        />
        <span class="faint found">
          {term && data && `${counted(data.count, 'line')} in ${counted(data.documents, 'document')}`}
        </span>
      </div>
      {!term ? (
        <Notice title="Search the corpus">Type a word and press Enter. All its inflected forms are found.</Notice>
      ) : !data ? (
        <Waiting on={found} />
      ) : data.count === 0 ? (
        <Notice title="Not in this corpus">No form of this term occurs here.</Notice>
      ) : (
        <div class="contexts" key={term}>
          <Table label="Concordance lines" class="lines" columns={COLUMNS} rows={data.lines} onChoose={open} />
          {data.count > limit && <More count={data.count} noun="line" onClick={showMore} />}
        </div>
      )}
    </>
  );
}
