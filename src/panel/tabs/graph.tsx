import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Passage } from '../../core/characters/network';
import type { GraphData } from '../../protocol/graph';
import { useFollowCursor } from '../follow-cursor';
import { folded } from '../format';
import { ask } from '../host';
import { NetworkView } from '../network/network';
import { communitiesOf } from '../network/picture';
import { useRoom } from '../network/room';
import { Swatch } from '../pieces/charts';
import { Choice } from '../pieces/input';
import { moveFocus } from '../pieces/keyboard';
import { NoKeywords, Notice, Waiting } from '../pieces/notice';
import { choose, shown, term } from '../state';
import { useQuery, useTask } from '../use-query';
import { Caption } from './graph-caption';
import { forgetPicture, graphParams, nounsOf, passage, pictureOf, showsPeople } from './graph-state';

const MIN_NODES = 5;

const PASSAGES: [Passage, string][] = [
  ['scene', 'by scenes'],
  ['paragraph', 'by paragraphs'],
];

export function GraphTab(): JSX.Element {
  const graph = useQuery('graph', graphParams());
  const { people } = graphParams();
  const data = Boolean(graph.value?.people) === showsPeople.value ? graph.value : undefined;
  useFollowCursor(data?.nodes.length, { people });
  const [search, setSearch] = useState('');
  const [community, setCommunity] = useState<number>();
  const [arrangement, setArrangement] = useState(0);
  const nouns = nounsOf(people);
  const show = (isPeople: boolean): void => {
    showsPeople.value = isPeople;
    term.value = '';
    setSearch('');
    setCommunity(undefined);
  };
  // Enter may come before the answer about the last letters, so it asks for itself.
  const chooseFound = async ({ nodes }: GraphData): Promise<void> => {
    const [found] = await ask(shown.value!.uri, 'findKeywords', { people, term: search, top: nodes.length });
    choose(found ?? nodes.find(({ label }) => isSpelt(label, search))?.label ?? search, { people });
  };
  const count = data ? Math.min(nouns.count.value ?? data.nodes.length, data.available) : 0;

  return (
    <>
      <div class="toolbar">
        <div class="chips" role="group" aria-label="Graph of">
          <button aria-pressed={!people} onClick={() => show(false)}>
            Words
          </button>
          <button aria-pressed={Boolean(people)} title="The character network" onClick={() => show(true)}>
            People
          </button>
        </div>
        {people && (
          <Choice label="Link people" value={people} options={PASSAGES} onChange={(value) => (passage.value = value)} />
        )}
        <input
          type="search"
          lang="bn"
          placeholder={`Find a ${nouns.one}`}
          aria-label={`Find a ${nouns.one}`}
          value={search}
          onInput={({ currentTarget }) => {
            setSearch(currentTarget.value);
            setCommunity(undefined);
          }}
          onKeyDown={({ key }) =>
            key === 'Enter' && data && folded(search) && void chooseFound(data).catch(console.error)
          }
        />
        <label class="slider">
          <input
            type="range"
            aria-label={`Number of ${nouns.many}`}
            disabled={count === 0}
            min={Math.min(MIN_NODES, data?.available ?? 0)}
            max={data?.available ?? 0}
            value={count}
            onInput={({ currentTarget }) => (nouns.count.value = currentTarget.valueAsNumber)}
          />
          <span>{data && `${count} ${count === 1 ? nouns.one : nouns.many}`}</span>
        </label>
        {!people && (
          <button
            class="optional"
            title="Lay the graph out afresh"
            onClick={() => {
              forgetPicture();
              setArrangement(arrangement + 1);
            }}
          >
            Rearrange
          </button>
        )}
      </div>
      {!data ? (
        <Waiting on={graph} />
      ) : data.nodes.length > 0 ? (
        <Drawing key={nouns.many} {...{ data, search, community, setCommunity, arrangement }} />
      ) : people ? (
        <Notice title="No people">No person’s name was found in this text.</Notice>
      ) : (
        <NoKeywords />
      )}
    </>
  );
}

const isSpelt = (label: string, search: string): boolean => folded(label).includes(folded(search));

interface DrawingProps {
  data: GraphData;
  search: string;
  community: number | undefined;
  setCommunity: (community: number | undefined) => void;
  /** It changes when the user asks for a fresh layout. */
  arrangement: number;
}

function Drawing({ data, search, community, setCommunity, arrangement }: DrawingProps): JSX.Element {
  const { people } = data;
  const [stage, room] = useRoom();
  const drawing = useTask(async (signal) => room && pictureOf(data, room, signal), [data, room, arrangement]);
  const picture = drawing.value;
  const forms = useQuery('findKeywords', { people, term: search, top: data.nodes.length }).value;
  const marked = useMemo(() => {
    if (!picture || (community === undefined && !folded(search))) return undefined;
    const isMarked = picture.dots.map(({ label, category }) =>
      community === undefined ? isSpelt(label, search) || forms?.includes(label) : category === community,
    );
    return new Set([...isMarked.keys()].filter((i) => isMarked[i]));
  }, [picture, search, community, forms]);

  return (
    <>
      <div class="stage" ref={stage}>
        {picture ? (
          <NetworkView
            picture={picture}
            chosen={term.value}
            marked={marked}
            onChoose={(label) => {
              setCommunity(undefined);
              if (label) choose(label, { people });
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
