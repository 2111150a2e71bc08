/** The paper's case marker rules: where the parent or the child calls for another marker than the relation's own. */
import { has, is, linkOf, type Concept, type Link } from './concept';
import { RELATIONS, type Marker } from './relations';

type Condition = (child: Concept, parent: Concept) => boolean;

const child =
  (...features: string[]): Condition =>
  (concept) =>
    is(concept, ...features);
const isCounted: Condition = (concept) => linkOf(concept, 'qua') !== undefined || has(concept, 'indef');
/** An adjective names a manner or a result as it is. It takes a case only as the end of a change: লাল থেকে সবুজে. */
const isPlainAdjective: Condition = (concept, parent) =>
  concept.entry.wordClass === 'adjective' && !linkOf(parent, 'src');
const isParticularAnimal: Condition = (concept) => is(concept, 'ANIMAL') && has(concept, 'def');

/** The first rule that holds decides. They apply under a verb or a predicate. */
const RULES: readonly (readonly [relations: string, Condition, Marker])[] = [
  ['man gol to tim dur plc plt', isPlainAdjective, ''],
  ['obj', (concept, parent) => is(concept, 'HUMAN') && !is(parent, 'EXISTENCE') && !has(concept, 'generic'), '-কে'],
  ['obj', isParticularAnimal, '-কে'],
  ['gol ben ptn to plt', (concept, parent) => is(concept, 'HUMAN', 'ANIMAL') && is(parent, 'RECIPIENT'), '-কে'],
  ['gol to plt plc', (concept, parent) => is(concept, 'HUMAN') && is(parent, 'MOTION', 'EXISTENCE'), '-এর কাছে'],
  ['gol to', child('HUMAN', 'ANIMAL'), '-কে'],
  ['plt plc', child('HUMAN'), '-এর কাছে'],
  ['src frm plf', child('HUMAN'), '-এর কাছ থেকে'],
  ['plt gol to', (concept, parent) => is(concept, 'HOME') && is(parent, 'MOTION') && concept.links.length === 0, ''],
  ['ins met man via', child('VEHICLE', 'LANGUAGE', 'MEDIUM'), '-এ'],
  ['met', child('HUMAN'), '-এর মাধ্যমে'],
  ['via', child('NAME'), 'হয়ে'],
  ['tim', child('BARE'), ''],
  ['dur', (concept, parent) => isCounted(concept, parent) && has(parent, 'progress', 'complete'), 'ধরে'],
  [
    'dur',
    (concept, parent) =>
      isCounted(concept, parent) || is(concept, 'UNIT') || is(linkOf(concept, 'mod')?.concept ?? concept, 'WHOLE'),
    '',
  ],
  ['man', child('UNIT'), ''],
  ['rsn', child('CAUSE'), '-এ'],
];

const RULES_OF = new Map(
  [...RELATIONS.keys()].map((label) => [label, RULES.filter(([relations]) => relations.split(' ').includes(label))]),
);

export function markerUnderVerb({ relation, concept }: Link, parent: Concept): Marker {
  const ruled = RULES_OF.get(relation)!.find(([, holds]) => holds(concept, parent))?.[2];
  return parent.entry.markers.get(relation) ?? ruled ?? RELATIONS.get(relation)!.underVerb;
}

/** The genitive alone would make a letter to you and a letter from you both your letter. */
const PERSON_UNDER_NOUN: Readonly<Record<string, Marker | undefined>> = {
  to: '-এর উদ্দেশে',
  frm: '-এর কাছ থেকে আসা',
  src: '-এর কাছ থেকে আসা',
};

export function markerUnderNoun({ relation, concept }: Link, parent: Concept): Marker {
  if (relation === 'mod' && is(concept, 'LANGUAGE', 'ATTRIBUTIVE')) return '';
  const personal = is(concept, 'HUMAN') ? PERSON_UNDER_NOUN[relation] : undefined;
  return parent.entry.markers.get(relation) ?? personal ?? RELATIONS.get(relation)!.underNoun;
}
