/** The 46 relations of the UNL 2005 specification, each with its place in a sentence and its case marker. */

/**
 * A marker is a case ending, a postposition, or one and then the other: `-এর জন্য`. The endings are `-এর` for the
 * genitive, `-কে` for the objective and `-এ` for the locative, however a word spells them.
 */
export type Marker = string;

export interface Relation {
  readonly meaning: string;
  /** Of two children of one word, the lower priority stands to the left. This is the paper's matrix as one order. */
  readonly priority: number;
  readonly underVerb: Marker;
  readonly underNoun: Marker;
}

/** In order of priority. */
const ROWS: readonly (readonly [label: string, meaning: string, underVerb: Marker, underNoun?: Marker])[] = [
  ['agt', 'agent', '', '-এর'],
  ['aoj', 'thing with an attribute', '', '-এর'],
  ['pos', 'possessor', '-এর'],
  ['con', 'condition', 'হলে'],
  ['tmf', 'initial time', 'থেকে'],
  ['tmt', 'final time', 'পর্যন্ত'],
  ['tim', 'time', '-এ', '-এর'],
  ['seq', 'what comes before', '-এর পর'],
  ['rsn', 'reason', '-এর কারণে'],
  ['per', 'rate or distribution', '-এ'],
  ['dur', 'duration', '-এর সময়', '-এর'],
  ['cag', 'co-agent', '-এর সঙ্গে'],
  ['cao', 'co-thing with an attribute', '-এর সঙ্গে'],
  ['ptn', 'partner', '-এর সঙ্গে'],
  ['scn', 'scene', '-এ', '-এর'],
  ['plf', 'initial place', 'থেকে'],
  ['frm', 'origin', 'থেকে', 'থেকে আসা'],
  ['src', 'source or initial state', 'থেকে'],
  ['fmt', 'range, from the first to the second', 'পর্যন্ত'],
  ['plc', 'place', '-এ', '-এর'],
  ['via', 'place on the way', 'দিয়ে'],
  ['ben', 'beneficiary', '-এর জন্য'],
  ['pur', 'purpose', '-এর জন্য'],
  ['coo', 'what happens at the same time', '-এর সঙ্গে'],
  ['ins', 'instrument', 'দিয়ে'],
  ['met', 'method or means', '-এর মাধ্যমে'],
  ['bas', 'basis of comparison', '-এর চেয়ে'],
  ['to', 'destination', '-এ', '-এর'],
  ['cnt', 'content', 'সম্পর্কে'],
  ['man', 'manner', '-এর সঙ্গে'],
  ['cob', 'affected co-thing', '-এর সঙ্গে'],
  ['obj', 'affected thing', '', '-এর'],
  ['opl', 'affected place', '-এ', '-এর'],
  ['gol', 'goal or final state', '-এ', '-এর'],
  ['plt', 'final place', '-এ', '-এর'],
  ['pof', 'part of', '-এর'],
  ['icl', 'a kind of', 'জাতীয়'],
  ['iof', 'an instance of', ''],
  ['equ', 'equivalent', 'অর্থাৎ'],
  ['int', 'intersection', 'এবং একই সঙ্গে'],
  ['shd', 'sentence head', ''],
  ['qua', 'quantity', ''],
  ['mod', 'modifier', '', '-এর'],
  ['nam', 'name', ''],
  ['and', 'conjunction', 'ও'],
  ['or', 'disjunction', 'বা'],
];

export const RELATIONS: ReadonlyMap<string, Relation> = new Map(
  ROWS.map(([label, meaning, underVerb, underNoun = underVerb], priority) => [
    label,
    { meaning, priority, underVerb, underNoun },
  ]),
);

export const priorityOf = (label: string): number => RELATIONS.get(label)!.priority;
