/** The paper's morpheme selection: the sense of each universal word that suits its constraints and its neighbours. */
import type { WordClass } from '../morphology/reading';
import { TENSES } from './concept';
import { classOf, entryOf, type Dictionary, type Entry } from './dictionary';
import type { Node } from './node-net';
import { warning, type Problem } from './problem';
import { keyOf, VAGUE_CONSTRAINT } from './universal-word';

const NUMBER = /^[-+]?[\d০-৯]+(?:[.,:/][\d০-৯]+)*%?$/;
const ORDINAL = /^(\d+)(?:st|nd|rd|th)$/;
const BANGLA = /^[\u0980-\u09FF]/;
const VERBAL_ATTRIBUTES = ['present', 'past', 'future', 'progress', 'complete', 'imperative', 'request'];
const NOMINAL_ATTRIBUTES = ['def', 'indef', 'pl'];

const banglaDigits = (text: string): string => text.replace(/\d/g, (digit) => '০১২৩৪৫৬৭৮৯'[Number(digit)]);

export function chooseWord(node: Node, dictionary: Dictionary, problems: Problem[]): Entry {
  const { headword } = node;
  const constraints = [...node.constraints];
  const ordinal = ORDINAL.exec(headword)?.[1];
  if (ordinal) return entryOf(banglaDigits(ordinal), headword, ['NUM', 'ORDINAL']);
  if (NUMBER.test(headword)) return entryOf(banglaDigits(headword), headword, ['NUM']);

  const fitness = (sense: Entry): number =>
    classFitness(sense.wordClass, node) + senseFitness(sense, node, dictionary) + (dictionary.isOwn(sense) ? 1.5 : 0);
  const senses = dictionary.sensesOf(headword).filter((sense) => isPossible(sense, node, dictionary));
  if (senses.length > 0) return senses.reduce((best, sense) => (fitness(sense) > fitness(best) ? sense : best));

  const isVerb = classOf(constraints) === 'verb' || hasChild(node, 'agt');
  if (!BANGLA.test(headword)) {
    const what = dictionary.sensesOf(headword).length > 0 ? `as ${isVerb ? 'a verb' : 'a name'} ` : '';
    problems.push(warning(node.range, `“${headword}” is not in the dictionary ${what}and stays as it is.`));
  }
  // Bangla inflects a foreign verb on a light verb that follows it.
  const lightVerb = node.constraints.has('icl>occur') ? 'হওয়া' : 'করা';
  const isName = constraints.some((constraint) => constraint.startsWith('iof>'));
  const isQuality = hasChild(node, 'aoj') || node.incoming.some(({ relation }) => relation === 'mod');
  const features = isVerb ? ['V'] : isName ? ['N', 'NAME'] : isQuality && constraints.length === 0 ? ['ADJ'] : [];
  if (node.constraints.has('aoj>thing')) features.push('ADJ');
  return entryOf(isVerb ? `${headword} ${lightVerb}` : headword, `${headword}(${constraints.join()})`, features);
}

const hasChild = ({ outgoing }: Node, ...relations: string[]): boolean =>
  outgoing.some(({ relation }) => relations.includes(relation));

/** In "he sings and dances" the second verb has no relation of its own. */
const sharesAgent = ({ incoming }: Node): boolean =>
  incoming.some(({ relation, from }) => ['and', 'or'].includes(relation) && hasChild(from, 'agt'));

/** The entry of a scope such as "fish and rice" heads a list, not a clause. */
const headsNounPhrase = ({ outgoing }: Node): boolean =>
  outgoing.length > 0 &&
  outgoing.every(
    ({ relation, to }) => ['and', 'or', 'mod', 'qua', 'pos'].includes(relation) && !hasChild(to, 'agt', 'obj'),
  );

/** Rose is no flower, and to book is not a book. */
function isPossible(sense: Entry, node: Node, dictionary: Dictionary): boolean {
  if (node.constraints.has('iof>person')) return dictionary.isOwn(sense) || sense.features.has('HUMAN');
  const isAction = node.constraints.has('icl>do')
    ? hasChild(node, 'agt', 'obj')
    : hasChild(node, 'agt') && hasChild(node, 'obj') && TENSES.some((tense) => node.attributes.has(tense));
  return !isAction || (sense.wordClass !== 'noun' && sense.wordClass !== 'pronoun');
}

/** How well a word class agrees with what the constraints state and with the way the word is used. */
function classFitness(wordClass: WordClass, node: Node): number {
  const parents = node.incoming.map(({ relation }) => relation);
  const under = (...relations: string[]): boolean => parents.some((relation) => relations.includes(relation));
  const marked = (names: string[]): boolean => names.some((name) => node.attributes.has(name));
  const stated = classOf([...node.constraints]) === wordClass ? 8 : 0;
  switch (wordClass) {
    case 'verb': {
      const isPredicate =
        marked(VERBAL_ATTRIBUTES) ||
        (node.attributes.has('entry') && !headsNounPhrase(node)) ||
        under('con', 'pur') ||
        sharesAgent(node);
      const isStative = node.constraints.has('icl>be') && (hasChild(node, 'obj') || !hasChild(node, 'aoj'));
      const isUsed = hasChild(node, 'agt', 'obj') || isStative || (isPredicate && !hasChild(node, 'aoj'));
      return stated + (isUsed ? 6 : 0) + (hasChild(node, 'agt', 'aoj') && hasChild(node, 'obj') ? 12 : 0);
    }
    case 'postposition':
      return hasChild(node, 'obj', 'man', 'tim', 'dur', 'plc', 'rsn', 'con') ? 16 : -1;
    case 'adverb':
      return stated + (under('man', 'tim', 'plc', 'plt', 'rsn') ? 3 : 0);
    case 'adjective':
      if (under('man') && node.outgoing.length === 0) return 1;
      // A stated adjective is no reason to say এই for a `this` that stands alone.
      if (under('agt', 'obj', 'aoj') && !hasChild(node, 'aoj')) return stated / 4;
      return stated + (under('mod', 'qua') || hasChild(node, 'aoj') ? 4 : 0);
    case 'pronoun':
      return under('mod', 'qua') ? 0 : 13;
    default:
      return (
        (marked(NOMINAL_ATTRIBUTES) || hasChild(node, 'pos', 'qua') ? 7 : 0) +
        (under('agt', 'obj', 'aoj', 'pos', 'plc', 'plt', 'ins', 'tim') ? 3.5 : 0) +
        (node.constraints.has('icl>thing') || node.constraints.has('icl>person') ? 4.5 : 0)
      );
  }
}

/** A sense gains from each constraint that the word shares, and from a neighbour of the kind that it names. */
function senseFitness(sense: Entry, node: Node, dictionary: Dictionary): number {
  const kinds = new Set([...node.constraints].map((constraint) => constraint.replace(/^(?:iof|equ|com)>/, 'icl>')));
  const neighbours = [
    ...node.outgoing.map(({ relation, to }) => ({ relation, other: to })),
    ...node.incoming.flatMap(({ relation, from }) => {
      if (relation === 'mod' || relation === 'man') return { relation: 'aoj', other: from };
      return sense.wordClass === 'noun' ? { relation, other: from } : [];
    }),
  ];
  const isOfKind = (other: Node, kind: string): boolean =>
    kind === 'thing' ||
    keyOf(other.headword) === kind ||
    other.constraints.has(`icl>${kind}`) ||
    other.constraints.has(`iof>${kind}`) ||
    dictionary.sensesOf(other.headword)[0]?.constraints.some((own) => own === `icl>${kind}` || own === `iof>${kind}`);
  const fits = (constraint: string): number => {
    const [wanted, kind] = constraint.split('>');
    if (VAGUE_CONSTRAINT.test(constraint)) return kinds.has(constraint) && constraint === 'icl>do' ? 0.5 : 0;
    if (neighbours.some(({ relation, other }) => relation === wanted && isOfKind(other, kind))) return 2;
    // A sense that waits for a certain neighbour gives way to the general one.
    if (!/^(?:icl|iof|equ|com|ant)$/.test(wanted)) return -0.01;
    return kinds.has(constraint.replace(/^(?:iof|equ|com)>/, 'icl>')) ? 1 : 0;
  };
  const isIntransitive = sense.features.has('INTRANSITIVE');
  const hasAgentAndObject = hasChild(node, 'agt') && hasChild(node, 'obj');
  const hasOneArgument = !hasAgentAndObject && !node.attributes.has('passive') && !node.attributes.has('imperative');
  const valency = !isIntransitive
    ? 0
    : hasAgentAndObject
      ? -1
      : hasOneArgument && node.attributes.has('entry')
        ? 0.25
        : 0;
  return sense.constraints.reduce((sum, constraint) => sum + fits(constraint), valency);
}
