/** Applies a project's corrections to the names of a document. */
import type { Analysis } from '../../analysis';
import type { NameRules } from '../../options';
import { grouped } from '../../tally';
import type { NameType } from '../name';
import { hasCase } from './evidence';
import { keyOf, merge, spellingOf, type Name, type Names } from './groups';
import { namesOf } from './inflected';
import { NameWord } from './name-words';
import { findPhrases, withAdded, type Phrases } from './occurrences';

/** All that a project says about one name. */
interface Rule {
  readonly text: string;
  /** The name that it is merged into, if it is not the one that its group is listed under. */
  into?: Rule;
  isMerged?: boolean;
  isSeparate?: boolean;
  isIgnored?: boolean;
  type?: NameType;
}

interface CompiledRules {
  readonly bySpelling: ReadonlyMap<string, Rule>;
  readonly byKey: ReadonlyMap<string, Rule>;
  /** The names that are looked for in the text, whatever the tagger says. */
  readonly sought: Phrases<Rule>;
}

/** The words of what a user typed: as it stands, and without each ending that its last word may have. */
function dictionaryForms(query: Analysis): NameWord[][] {
  const last = query.tokens.count - 1;
  if (last < 0) return [];
  const leading = Array.from({ length: last }, (_, i) => new NameWord(query.key(i)));
  const nouns = query.entry(last).readings.filter(({ lexeme }) => lexeme.source !== 'verb');
  const key = query.key(last);
  // People mostly type dictionary forms, so মনির is not taken for the genitive of মনি.
  const isListed = nouns[0]?.lemma === key && nouns[0].lexeme.source !== 'guess';
  const lemmas = isListed ? [] : nouns.filter(hasCase).map(({ lemma }) => lemma);
  return [...new Set([key, ...lemmas])].map((lemma) => [...leading, new NameWord(lemma)]);
}

function compile({ analyse }: Analysis, rules: NameRules): CompiledRules {
  const bySpelling = new Map<string, Rule>();
  const forms: [NameWord[], Rule][] = [];
  const ruleOf = (text: string): Rule => {
    const own = dictionaryForms(analyse(text));
    const rule = own.map((words) => bySpelling.get(spellingOf(words))).find(Boolean) ?? { text: text.trim() };
    for (const words of own) {
      if (!bySpelling.has(spellingOf(words))) bySpelling.set(spellingOf(words), rule);
      forms.push([words, rule]);
    }
    return rule;
  };
  for (const [text, others] of Object.entries(rules.merge)) {
    const head = Object.assign(ruleOf(text), { isMerged: true });
    for (const other of others.map(ruleOf)) {
      other.isMerged = true;
      const [from, to] = [rootOf(other), rootOf(head)];
      if (from !== to) from.into = to;
    }
  }
  for (const text of rules.separate) ruleOf(text).isSeparate = true;
  for (const text of rules.ignore) ruleOf(text).isIgnored = true;
  for (const [text, type] of Object.entries(rules.types)) ruleOf(text).type = type;

  const byKey = new Map<string, Rule>();
  for (const [words, rule] of forms) if (!byKey.has(keyOf(words))) byKey.set(keyOf(words), rule);
  const sought = forms
    .filter(([, rule]) => rule.type ?? rule.isMerged)
    .map(([words, rule]) => [words.map(({ key }) => key), rule] as const);
  return { bySpelling, byKey, sought: grouped(sought, ([keys]) => keys.at(-1)!) };
}

function rootOf(rule: Rule): Rule {
  let root = rule;
  while (root.into) root = root.into;
  if (root !== rule) rule.into = root;
  return root;
}

const compiled = new WeakMap<NameRules, CompiledRules>();

/** The names of some mentions, with a project's merges made and its other corrections marked. */
export function ruledNames(found: Names, rules: NameRules): Names {
  const { analysis, mentions: tagged } = found;
  if (!compiled.has(rules)) compiled.set(rules, compile(analysis, rules));
  const { bySpelling, byKey, sought } = compiled.get(rules)!;
  const exactRule = ({ words }: Name): Rule | undefined => bySpelling.get(spellingOf(words));
  const ruleOf = (name: Name): Rule | undefined => exactRule(name) ?? byKey.get(keyOf(name.words));

  const ruleOfFound = new Map(found.all.map((name) => [name, ruleOf(name)]));
  const kept = tagged.filter((_, i) => !ruleOfFound.get(found.of[i])?.isIgnored);
  // Where the tagger knows a merged name, it also knows where the word is no name, as with আশা.
  const known = new Set(ruleOfFound.values());
  const missed = (sought.size > 0 ? findPhrases(analysis, sought) : [])
    .filter(([, rule]) => rule.type ?? !known.has(rule))
    .map(([span]) => span);
  const names = namesOf(analysis, withAdded(kept, missed), (name) => exactRule(name)?.isSeparate);

  // To separate one spelling from another, the rule must hold for that spelling alone.
  const spelt = new Map(names.all.map((name) => [exactRule(name), name.text]));
  const firsts = new Map<Rule, Name>();
  for (const name of names.all) {
    const rule = ruleOf(name);
    if (!rule || (rule.isSeparate && spelt.has(rule) && !exactRule(name))) continue;
    const root = rootOf(rule);
    name.isSeparate = rule.isSeparate ?? false;
    name.group.ruledType = root.type ?? rule.type;
    if (rule.isMerged) name.group.ruledLabel = spelt.get(root) ?? root.text;
    if (firsts.has(root)) merge(firsts.get(root)!.group, name.group);
    else firsts.set(root, name);
  }
  return names;
}
