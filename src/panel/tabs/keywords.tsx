import type { JSX } from 'preact';
import { formatCount } from '../../core/wording';
import { MAX_KEYWORDS, type KeywordRow } from '../../protocol/panel';
import { useFollowCursor } from '../follow-cursor';
import { formatScore } from '../format';
import { Bar, Strip } from '../pieces/charts';
import { NoKeywords, Waiting } from '../pieces/notice';
import { Table, type Column } from '../pieces/table';
import { choose, term } from '../state';
import { useQuery } from '../use-query';
import { Concordance } from './concordance';

const alphabet = new Intl.Collator('bn');

export function KeywordsTab(): JSX.Element {
  const keywords = useQuery('keywords', {});
  useFollowCursor(MAX_KEYWORDS);
  if (!keywords.value) return <Waiting on={keywords} />;
  const { rows, converged } = keywords.value;
  if (rows.length === 0) return <NoKeywords />;
  const chosen = term.value || rows[0].text;
  return (
    <>
      <section class="ranking">
        {!converged && <p class="warning">The ranker ran out of steps. These are its last scores.</p>}
        <Table
          label="Keywords"
          class="keywords"
          columns={keywordColumns(rows)}
          rows={rows}
          isChosen={({ text }) => text === chosen}
          onChoose={({ text }) => choose(text)}
        />
      </section>
      <Concordance text={chosen} />
    </>
  );
}

export function keywordColumns(rows: KeywordRow[]): Column<KeywordRow>[] {
  const best = Math.max(...rows.map(({ score }) => score)) || 1;
  const firstPart = ({ spread }: KeywordRow): number => spread.findIndex(Boolean);
  return [
    { title: '#', class: 'number rank', cell: ({ rank }) => rank, compare: (a, b) => a.rank - b.rank },
    {
      title: 'Keyword',
      class: 'word',
      cell: ({ text, reasons, pinned }) => (
        <span lang="bn" title={[text, ...reasons].join('\n')}>
          {text} {pinned && <small class="faint">pinned</small>}
        </span>
      ),
      compare: (a, b) => alphabet.compare(a.text, b.text),
    },
    {
      title: 'Score',
      class: 'score',
      cell: ({ score }) => <Bar share={score / best} figure={formatScore(score)} />,
      compare: (a, b) => b.score - a.score,
      descends: true,
    },
    {
      title: 'Count',
      class: 'number',
      cell: ({ count }) => formatCount(count),
      compare: (a, b) => b.count - a.count,
      descends: true,
    },
    {
      title: 'Where',
      class: 'where',
      cell: ({ spread }) => <Strip counts={spread} />,
      compare: (a, b) => firstPart(a) - firstPart(b),
    },
  ];
}
