import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, formatShare } from '../../../core/wording';
import { MAX_TOPICS_SHOWN, type TopicsData } from '../../../protocol/corpus-queries';
import { Bar } from '../../pieces/charts';
import { CommittedInput } from '../../pieces/input';
import { Waiting } from '../../pieces/notice';
import { Table, type Column } from '../../pieces/table';
import { analysed } from '../../state';
import { Curve } from './curve';
import { MemberCell, WithCorpus } from './pieces';
import { open, searchFor, topicCount, useCorpusQuery } from './state';

type Topic = TopicsData['topics'][number];

const DOCUMENT_COLUMNS: Column<Topic['documents'][number]>[] = [
  { title: 'Document', cell: (row) => <MemberCell member={row} /> },
  { title: 'Share', class: 'score', cell: ({ share }) => <Bar share={share} figure={formatShare(share)} /> },
];

export function TopicsTab(): JSX.Element {
  return <WithCorpus View={Topics} />;
}

function Topics(): JSX.Element {
  const topics = useCorpusQuery('topics', { count: topicCount.value });
  const data = topics.value;
  return (
    <>
      <div class="toolbar about">
        <CommittedInput
          type="number"
          aria-label="Number of topics"
          placeholder="Auto"
          min={2}
          max={MAX_TOPICS_SHOWN}
          value={topicCount.value ?? ''}
          onCommit={(count) => (topicCount.value = Number(count) || undefined)}
        />
        <span class="faint" role="status">
          {data && `${counted(data.topics.length, 'topic')} · coherence ${data.coherence.toFixed(3)}`}
        </span>
        {topicCount.value !== undefined && (
          <button class="link" onClick={() => (topicCount.value = undefined)}>
            Choose by coherence
          </button>
        )}
      </div>
      {data ? <Model key={data.topics.length} data={data} /> : <Waiting on={topics} />}
    </>
  );
}

function Model({ data: { topics, curve } }: { data: TopicsData }): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const own = useCorpusQuery('mixture', { count: topicCount.value }, 'document').value;
  const columns: Column<Topic>[] = [
    { title: '#', class: 'number rank', cell: (topic) => topics.indexOf(topic) + 1 },
    { title: 'Words', cell: ({ words }) => <span lang="bn">{words.map(({ text }) => text).join(', ')}</span> },
    {
      title: 'Corpus',
      class: 'share',
      cell: ({ share }) => <Bar share={share / topics[0].share} figure={formatShare(share)} />,
    },
  ];
  if (analysed.value && own?.length === topics.length) {
    const shareOf = (topic: Topic): number => own[topics.indexOf(topic)];
    columns.push({
      title: 'This text',
      class: 'share',
      cell: (topic) => <Bar share={shareOf(topic)} figure={formatShare(shareOf(topic))} />,
    });
  }
  const topic = topics[chosen];
  return (
    <>
      {curve.length > 1 && (
        <Curve curve={curve} count={topics.length} onChoose={(count) => (topicCount.value = count)} />
      )}
      <div class="ranking">
        <Table
          label="Topics"
          class="topics"
          columns={columns}
          rows={topics}
          isChosen={(row) => row === topic}
          onChoose={(row) => setChosen(topics.indexOf(row))}
        />
      </div>
      <section class="scroller topic" aria-label={`Topic ${chosen + 1}`} key={chosen}>
        <div class="chips">
          <b title={`Coherence ${topic.coherence.toFixed(3)}`}>Topic {chosen + 1}</b>
          {topic.words.map(({ text, share }) => (
            <button lang="bn" title={`${(100 * share).toFixed(1)}% of the topic`} onClick={() => searchFor(text)}>
              {text}
            </button>
          ))}
        </div>
        <Table
          label="Its documents"
          class="members"
          columns={DOCUMENT_COLUMNS}
          rows={topic.documents}
          onChoose={open}
        />
      </section>
    </>
  );
}
