import { firstIndex, type Range } from '../../core/text/range';
import { blocksOf } from '../../core/unl/blocks';
import type { Deconverter } from '../../core/unl/deconverter';
import { RELATIONS } from '../../core/unl/relations';
import type { UnlGraph } from '../../protocol/unl';

/** The block that an offset is in, or else the next one, or else the last. */
export function graphAt(text: string, offset: number, deconverter: Deconverter): UnlGraph | null {
  const { blocks } = blocksOf(text);
  if (blocks.length === 0) return null;
  const index = firstIndex(blocks.length - 1, (i) => blocks[i].range[1] >= offset && blocks[i + 1].range[0] > offset);
  const [start] = blocks[index].range;
  const { text: sentence, problems, net, words } = deconverter.read(text.slice(start, blocks[index].body[1]));
  const shifted = (range: Range): Range => [start + range[0], start + range[1]];

  const entry = net?.entries.get('');
  const nodes = [...new Set([...(entry ? [entry] : []), ...(net?.nodes ?? [])])];
  const relations = (net?.edges ?? []).map(({ from, to, relation }) => ({
    source: nodes.indexOf(from),
    target: nodes.indexOf(to),
    relation,
    meaning: RELATIONS.get(relation)?.meaning,
  }));
  const scopes = nodes.flatMap(({ headword, id }, source) => {
    const inner = headword ? undefined : net?.entries.get(id);
    return inner ? { source, target: nodes.indexOf(inner) } : [];
  });
  return {
    number: index + 1,
    count: blocks.length,
    sentence,
    problems: problems.map(({ message, range }) => ({ message, range: shifted(range) })),
    nodes: nodes.map((node) => ({
      label: node.headword || `:${node.id}`,
      bangla: words.get(node)?.bangla,
      attributes: [...node.attributes.keys()],
      range: shifted(node.range),
    })),
    links: [...relations, ...scopes],
  };
}
