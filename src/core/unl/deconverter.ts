/** From a UNL document to Bangla sentences, after Ali et al. (2019), "Bangla DeConverter", Information 10(10), 324. */
import type { Engine } from '../engine';
import type { Range } from '../text/range';
import { contradictions, unsaidAttributes } from './attribute-checks';
import { blocksOf } from './blocks';
import { chooseWord } from './choose-words';
import type { Concept } from './concept';
import { Dictionary, parseEntries, type Entry } from './dictionary';
import { Forms } from './forms';
import { withModality } from './modality';
import { nodeNetOf, type Node, type NodeNet } from './node-net';
import { parseExpression } from './parser';
import { error, isError, type Problem } from './problem';
import { doubtfulRelations } from './relation-checks';
import { sentence } from './sentence';
import { treesOf } from './tree';

const MAX_BLOCK_LENGTH = 100_000;
const MAX_RELATIONS = 1000;
/** A subject may be said again in each of its clauses, so a sentence can double in length with each level of them. */
const MAX_PHRASES = 10_000;

class TooManyPhrases extends Error {}

export interface Sentence {
  /** The range of its block. */
  readonly range: Range;
  /** Undefined if the block has an error. */
  readonly text?: string;
  readonly problems: readonly Problem[];
}

/** All that is known of one block. Its ranges count from the start of the block. */
export interface Reading {
  readonly text?: string;
  readonly problems: readonly Problem[];
  readonly net?: NodeNet;
  readonly words: ReadonlyMap<Node, Entry>;
}

export class Deconverter {
  readonly dictionary: Dictionary;
  private readonly forms: Forms;
  /** The blocks of the last document by their source, so that an edit costs only the block that it is in. */
  private last = new Map<string, Omit<Sentence, 'range'>>();

  /** `own` holds texts with the user's entries, which go before the bundled ones. */
  constructor(engine: Engine, own: readonly string[] = []) {
    const entries = own.flatMap((text) => parseEntries(text).entries);
    this.dictionary = new Dictionary(engine.model('unl.dic', parseEntries).entries, entries);
    this.forms = new Forms(engine.analyser.closed);
  }

  /** One sentence for each block, and every problem of the document in order. */
  deconvert(text: string): { sentences: Sentence[]; problems: Problem[] } {
    const { blocks, problems } = blocksOf(text);
    const seen = new Map<string, Omit<Sentence, 'range'>>();
    const sentences = blocks.map(({ range, body }): Sentence => {
      const [start] = range;
      const source = text.slice(start, body[1]);
      const { text: said, problems: own } = seen.get(source) ?? this.last.get(source) ?? this.read(source);
      seen.set(source, { text: said, problems: own });
      const shift = (problem: Problem): Problem => ({
        ...problem,
        range: [start + problem.range[0], start + problem.range[1]],
      });
      return { range, text: said, problems: own.map(shift) };
    });
    this.last = seen;
    const all = problems.concat(sentences.flatMap((one) => one.problems));
    return { sentences, problems: all.sort((a, b) => a.range[0] - b.range[0]) };
  }

  /** `source` is a block from its `{unl}` up to its closing tag. */
  read(source: string): Reading {
    const opening: Range = [0, source.indexOf('}') + 1];
    const words = new Map<Node, Entry>();
    const refusal = (message: string): Reading => ({ problems: [error(opening, message)], words });
    if (source.length > MAX_BLOCK_LENGTH) return refusal(`A block can have at most ${MAX_BLOCK_LENGTH} characters.`);

    const problems: Problem[] = [];
    const expression = parseExpression(' '.repeat(opening[1] - 1) + '\n' + source.slice(opening[1]), problems);
    const size = expression.statements.length + expression.words.length;
    if (size > MAX_RELATIONS) return refusal(`A block can have at most ${MAX_RELATIONS} relations.`);
    // A line that could not be read may well hold the @entry or the scope that would seem to be missing.
    const isBroken = problems.some(isError);
    const net = nodeNetOf(expression, opening, isBroken ? [] : problems);
    for (const node of net.nodes) if (node.headword) words.set(node, chooseWord(node, this.dictionary, problems));

    const wordOf = (node: Node): Entry => words.get(node)!;
    const trees = problems.some(isError) ? [] : treesOf(net, wordOf, problems);
    if (trees.length === 0) return { problems, net, words };
    try {
      const text = this.say(trees);
      problems.push(
        ...net.nodes.flatMap(contradictions),
        ...doubtfulRelations(net, words),
        ...unsaidAttributes(net.nodes, words, text, (omitted) => this.say(treesOf(net, wordOf, [], omitted))),
      );
      return { text, problems, net, words };
    } catch (failure) {
      if (failure instanceof TooManyPhrases) return refusal(`A sentence can have at most ${MAX_PHRASES} phrases.`);
      throw failure;
    }
  }

  private say(trees: readonly Concept[]): string {
    let phrases = 0;
    const count = (): void => {
      if (++phrases > MAX_PHRASES) throw new TooManyPhrases();
    };
    const speaker = { forms: this.forms, dictionary: this.dictionary, count };
    return trees.map((tree) => sentence(withModality(tree), speaker)).join(' ');
  }
}
