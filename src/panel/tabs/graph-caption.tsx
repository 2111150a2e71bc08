/** The line below a graph, about the chosen word or person. */
import type { JSX } from 'preact';
import { counted, formatCount } from '../../core/wording';
import type { GraphData } from '../../protocol/graph';
import { host } from '../host';
import { tab, term } from '../state';
import { nounsOf } from './graph-state';

export function Caption({ data, isSearchInVain }: { data: GraphData; isSearchInVain: boolean }): JSX.Element {
  const { one } = nounsOf(data.people);
  const rank = data.nodes.findIndex(({ label }) => label === term.value);
  if (isSearchInVain || !term.value || (data.people && rank < 0)) {
    const hint = isSearchInVain
      ? `No such ${one} in the graph. Enter looks in the text.`
      : `Click a ${one} to find ${data.people ? 'them' : 'it'} in the text.`;
    return (
      <p class="caption faint">
        <span>{hint}</span>
      </p>
    );
  }
  const about = data.people
    ? describePerson(data, rank)
    : rank < 0
      ? 'not in this graph'
      : `rank ${rank + 1} · ${counted(data.nodes[rank].count, 'time')}`;
  return (
    <p class="caption">
      <b lang="bn">{term.value}</b>
      <span class="faint" title={about}>
        {about}
      </span>
      {data.people ? (
        <button class="link" onClick={() => host.postMessage({ type: 'showMentions', person: term.value })}>
          Mentions
        </button>
      ) : (
        <button class="link" onClick={() => (tab.value = 'keywords')}>
          Concordance
        </button>
      )}
    </p>
  );
}

/** A person's mentions, and the weights of their lines. */
function describePerson({ nodes, links, people }: GraphData, person: number): string {
  const partners = links
    .filter(({ source, target }) => source === person || target === person)
    .sort((a, b) => b.weight - a.weight)
    .map(({ source, target, weight }) => `${nodes[source === person ? target : source].label} ${formatCount(weight)}`);
  const mentions = counted(nodes[person].count, 'mention');
  return partners.length > 0 ? `${mentions} · ${people}s with ${partners.join(', ')}` : mentions;
}
