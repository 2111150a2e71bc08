/**
 * Places labelled nodes in a frame so that none covers another. ForceAtlas2 (Jacomy et al. 2014) gives the shape,
 * which is then spread over the frame, and each node takes the free place nearest to its own.
 */
import Graph from 'graphology';
import forceAtlas2 from 'graphology-layout-forceatlas2';
import { GOLDEN_ANGLE, overlap, type Box, type Point, type Size } from './boxes';
import { untangle, type Tangle } from './untangle';

export interface LayoutRequest {
  frame: Size;
  /** The most important first. A node that has a `place` keeps it, and the others then fit in around those. */
  nodes: (Omit<Tangle['nodes'][number], keyof Point> & { place?: Point })[];
  links: Tangle['links'];
  /** Whether a fresh layout goes on to shorten and uncross the lines, which only a small network has time for. */
  untangles?: boolean;
}

export interface Layout {
  /** It is larger than the one asked for if the nodes did not fit. */
  frame: Size;
  /** The centre of each node. */
  places: Point[];
}

const GAP = 6;
const GROWTH = 1.08;
/** Links within a group pull this much harder, so that each group gathers in one place. */
const GROUP_PULL = 4;
/** At 0 the nodes keep their distances, and at 1 they are spread evenly over the frame. */
const EVENNESS = 0.6;

/** The same request always gives the same layout. */
export function layOut(request: LayoutRequest): Layout {
  const { nodes } = request;
  const shape = nodes.some(({ place }) => place) ? undefined : forceLayout(request);
  for (let { frame } = request; ; frame = { width: frame.width * GROWTH, height: frame.height * GROWTH }) {
    const places = settle(nodes, shape ? spread(shape, frame) : besideNeighbours(request), frame);
    if (!places) continue;
    if (!shape || !request.untangles) return { frame, places };
    const placed = nodes.map((node, i) => ({ ...node, ...places[i] }));
    return { frame, places: untangle({ frame, nodes: placed, links: request.links }) };
  }
}

/** Gives nothing if some node finds no place. */
function settle(nodes: LayoutRequest['nodes'], wishes: Point[], frame: Size): Point[] | undefined {
  const order = [...nodes.keys()].sort((a, b) => Number(!nodes[a].place) - Number(!nodes[b].place));
  const taken: Box[] = [];
  const places: Point[] = [];
  for (const i of order) {
    const { width, height, place } = nodes[i];
    // A placed node may use up the gap, so that a label which grows a little pushes nothing aside.
    const box = nearestFree({ ...wishes[i], width, height }, taken, frame, place ? -GAP / 2 : GAP);
    if (!box) return undefined;
    taken.push(box);
    places[i] = { x: box.x, y: box.y };
  }
  return places;
}

const spiral = (step: number, spacing: number): Point => ({
  x: spacing * Math.sqrt(step) * Math.cos(step * GOLDEN_ANGLE),
  y: spacing * Math.sqrt(step) * Math.sin(step * GOLDEN_ANGLE),
});

function forceLayout({ nodes, links }: LayoutRequest): Point[] {
  const graph = new Graph<Point, { weight: number }>({ multi: true });
  nodes.forEach(({ group }, i) => {
    const [centre, offset] = [spiral(group < 0 ? i + 1 : group, 60), spiral(i + 1, 2)];
    graph.addNode(i, { x: centre.x + offset.x, y: centre.y + offset.y });
  });
  for (const { source, target } of links) {
    graph.addEdge(source, target, { weight: nodes[source].group === nodes[target].group ? GROUP_PULL : 1 });
  }
  const settings = { scalingRatio: 20, strongGravityMode: true, gravity: 0.3, slowDown: 4 };
  return Object.values(forceAtlas2(graph, { iterations: 400, settings }));
}

/** Gives each point the middle of an equal share of the frame, by halving both in turn, and moves it towards that. */
function spread(points: Point[], frame: Size): Point[] {
  const even: Point[] = [];
  const share = (members: number[], box: Box): void => {
    if (members.length < 2) return members.forEach((i) => (even[i] = box));
    // Labels are wider than they are tall, and so are their shares.
    const [axis, side] = box.width > 1.5 * box.height ? (['x', 'width'] as const) : (['y', 'height'] as const);
    const sorted = members.toSorted((a, b) => points[a][axis] - points[b][axis]);
    const half = sorted.length >> 1;
    const first = (box[side] * half) / sorted.length;
    share(sorted.slice(0, half), { ...box, [side]: first, [axis]: box[axis] - (box[side] - first) / 2 });
    share(sorted.slice(half), { ...box, [side]: box[side] - first, [axis]: box[axis] + first / 2 });
  };
  share([...points.keys()], { ...frame, x: frame.width / 2, y: frame.height / 2 });

  const blend = (axis: keyof Point): number[] => {
    const [own, evens] = [points, even].map((list) => list.map((point) => point[axis]));
    const [least, start] = [Math.min(...own), Math.min(...evens)];
    const scale = (Math.max(...evens) - start) / (Math.max(...own) - least || 1);
    return own.map((value, i) => EVENNESS * evens[i] + (1 - EVENNESS) * (start + (value - least) * scale));
  };
  const ys = blend('y');
  return blend('x').map((x, i) => ({ x, y: ys[i] }));
}

/** Each new node wishes to be amid the placed nodes that it is linked to. */
function besideNeighbours({ frame, nodes, links }: LayoutRequest): Point[] {
  return nodes.map(({ place }, i) => {
    const neighbours = links.flatMap(({ source, target }) => (source === i ? target : target === i ? source : []));
    const anchors = place ? [place] : neighbours.flatMap((other) => nodes[other].place ?? []);
    if (anchors.length === 0) return { x: frame.width / 2, y: frame.height };
    const mean = (axis: keyof Point): number => anchors.reduce((sum, point) => sum + point[axis], 0) / anchors.length;
    return { x: mean('x'), y: mean('y') };
  });
}

/** Searches outwards along a spiral. */
function nearestFree(wish: Box, taken: Box[], frame: Size, gap: number): Box | undefined {
  const spacing = 6;
  const within = (value: number, size: number, room: number): number =>
    Math.max(size / 2 + gap, Math.min(room - size / 2 - gap, value));
  for (let step = 0; step < (Math.hypot(frame.width, frame.height) / spacing) ** 2; step++) {
    const offset = spiral(step, spacing);
    const x = within(wish.x + offset.x, wish.width, frame.width);
    const box = { x, y: within(wish.y + offset.y, wish.height, frame.height), width: wish.width, height: wish.height };
    if (!taken.some((other) => overlap(box, other, gap))) return box;
  }
  return undefined;
}
