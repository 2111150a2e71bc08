import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../core/wording';
import type { GraphData } from '../../protocol/graph';
import { useFollowCursor } from '../follow-cursor';
import { folded } from '../format';
import { ask } from '../host';
import type { Size } from '../network/boxes';
import { NetworkView } from '../network/network';
import { communitiesOf, drawNetwork, type Picture } from '../network/picture';
import { useRoom } from '../network/room';
import { Swatch } from '../pieces/charts';
import { moveFocus } from '../pieces/keyboard';
import { NoKeywords, Waiting } from '../pieces/notice';
import { choose, shown, stored, tab, term } from '../state';
import { useQuery, useTask } from '../use-query';

const MIN_WORDS = 5;

/** How many words the user asked for. If undefined, the length of the text decides. */
export const graphTop = stored<number | undefined>('graph.top', undefined);

let last: { subject: string; room: Size; picture: Picture } | undefined;

/** The picture of a graph. It holds still for as long as only the text changes. */
export async function pictureOf(
  data: GraphData,
  room = last?.room ?? { width: 900, height: 600 },
  signal?: AbortSignal,
): Promise<Picture> {
  const { uri, ranker } = shown.value!;
  const subject = JSON.stringify([uri, ranker, graphTop.value, room]);
  const picture = await drawNetwork(data, room, last?.subject === subject ? last.picture : undefined, signal);
  last = { subject, room, picture };
  return picture;
}

export function GraphTab(): JSX.Element {
  const graph = useQuery('graph', { top: graphTop.value });
  useFollowCursor(graph.value?.nodes.length);
  if (!graph.value) return <Waiting on={graph} />;
  return graph.value.nodes.length > 0 ? <WordGraph data={graph.value} /> : <NoKeywords />;
}

function WordGraph({ data }: { data: GraphData }): JSX.Element {
  const [stage, room] = useRoom();
  const [search, setSearch] = useState('');
  const [community, setCommunity] = useState<number>();
  const [arrangement, setArrangement] = useState(0);

  const drawing = useTask(async (signal) => room && pictureOf(data, room, signal), [data, room, arrangement]);
  const picture = drawing.value;
  const top = data.nodes.length;
  const forms = useQuery('findKeywords', { term: search, top }).value;
  const isSpelt = (label: string): boolean => folded(label).includes(folded(search));
  const marked = useMemo(() => {
    if (!picture || (community === undefined && !folded(search))) return undefined;
    const isMarked = picture.dots.map(({ label, category }) =>
      community === undefined ? isSpelt(label) || forms?.includes(label) : category === community,
    );
    return new Set([...isMarked.keys()].filter((i) => isMarked[i]));
  }, [picture, search, community, forms]);
  // Enter may come before the answer about the last letters, so it asks for itself.
  const chooseFound = async (): Promise<void> => {
    const [keyword] = await ask(shown.value!.uri, 'findKeywords', { term: search, top });
    choose(keyword ?? data.nodes.find(({ label }) => isSpelt(label))?.label ?? search);
  };
  const words = Math.min(graphTop.value ?? data.nodes.length, data.available);

  return (
    <>
      <div class="toolbar">
        <input
          type="search"
          lang="bn"
          placeholder="Find a word"
          aria-label="Find a word"
          value={search}
          onInput={({ currentTarget }) => {
            setSearch(currentTarget.value);
            setCommunity(undefined);
          }}
          onKeyDown={({ key }) => key === 'Enter' && folded(search) && void chooseFound().catch(console.error)}
        />
        <label class="slider">
          <input
            type="range"
            aria-label="Number of words"
            min={Math.min(MIN_WORDS, data.available)}
            max={data.available}
            value={words}
            onInput={({ currentTarget }) => (graphTop.value = currentTarget.valueAsNumber)}
          />
          <span>{counted(words, 'word')}</span>
        </label>
        <button
          class="optional"
          title="Lay the graph out afresh"
          onClick={() => {
            last = undefined;
            setArrangement(arrangement + 1);
          }}
        >
          Rearrange
        </button>
      </div>
      <div class="stage" ref={stage}>
        {picture ? (
          <NetworkView
            picture={picture}
            chosen={term.value}
            marked={marked}
            onChoose={(label) => {
              setCommunity(undefined);
              if (label) choose(label);
              else term.value = '';
            }}
          />
        ) : (
          <Waiting on={drawing} />
        )}
      </div>
      <Caption data={data} isSearchInVain={marked?.size === 0} />
      <div class="communities" role="group" aria-label="Communities" onKeyDown={(e) => moveFocus(e, 'button', 'any')}>
        {picture &&
          communitiesOf(picture).map(({ category, colour, name }, i) => (
            <button
              lang="bn"
              title={name}
              aria-pressed={category === community}
              tabIndex={i === 0 ? 0 : -1}
              onClick={() => setCommunity(category === community ? undefined : category)}
            >
              <Swatch colour={colour} /> {name}
            </button>
          ))}
      </div>
    </>
  );
}

function Caption({ data, isSearchInVain }: { data: GraphData; isSearchInVain: boolean }): JSX.Element {
  const rank = data.nodes.findIndex(({ label }) => label === term.value);
  if (isSearchInVain) return <p class="caption faint">No such word in the graph. Enter looks for it in the text.</p>;
  if (!term.value) return <p class="caption faint">Click a word to find it in the text.</p>;
  return (
    <p class="caption">
      <b lang="bn">{term.value}</b>
      <span class="faint">
        {rank < 0 ? 'not in this graph' : `rank ${rank + 1} · ${counted(data.nodes[rank].count, 'time')}`}
      </span>
      <button class="link" onClick={() => (tab.value = 'keywords')}>
        Concordance
      </button>
    </p>
  );
}
