/** Writes corrections of names to `shobdo.json`, and tells what came of them from the names as they then are. */
import type { Analysis } from '../../core/analysis';
import { findTerm } from '../../core/keywords/occurrences';
import { entitiesOf, mentionAt } from '../../core/names/entities';
import type { Entity, NameType } from '../../core/names/name';
import type { NameRules } from '../../core/options';
import { grouped } from '../../core/tally';
import { counted } from '../../core/wording';
import { changeNames, type NameChange } from '../../io/project-edit';
import type { ChangeOutcome } from '../../protocol/editor';
import type { Correction } from '../../protocol/names';
import type { Server } from '../context';
import { fileNameOf } from '../term-outcome';

const WITH_ARTICLE: Record<NameType, string> = {
  person: 'a person',
  place: 'a place',
  organisation: 'an organisation',
};

const quoted = (...names: string[]): string => names.map((name) => `“${name}”`).join(', ');

/** The changes are of one kind, and are written together or not at all. */
export async function correctNames(
  server: Server,
  uri: string,
  changes: readonly NameChange[],
): Promise<ChangeOutcome> {
  const edit = await server.projects.edit(uri, (text) => changes.reduce((last, next) => changeNames(last, next), text));
  // The change stands even if the document is too long to analyse.
  const document = await server.documents.analysed(uri, edit.rules).catch(() => undefined);
  const done = edit.isChanged
    ? `${describeChanges(changes)} in ${fileNameOf(edit)}.`
    : `Nothing was changed: ${edit.name} needs no edit for that.`;
  if (!document) return { uri: edit.uri, message: done, isAsAsked: edit.isChanged };
  const unmet = changes.find((change) => !isMet(document.analysis, change));
  const { name } = unmet ?? changes[0];
  const standing = `${unmet ? 'But here' : 'Now'} ${describeStanding(name, entityNamed(document.analysis, name))}.`;
  return { uri: edit.uri, message: `${done} ${standing}`, isAsAsked: edit.isChanged && !unmet };
}

function describeChanges(changes: readonly NameChange[]): string {
  const [change] = changes;
  const names = quoted(...changes.map(({ name }) => name));
  switch (change.action) {
    case 'separate':
      return `Separated ${names}`;
    case 'merge':
      return `Merged ${names} into ${quoted(change.into)}`;
    case 'type':
      return `Made ${names} ${WITH_ARTICLE[change.type]}`;
    case 'ignore':
      return `Marked ${names} as not a name`;
    case 'reset':
      return `Removed the corrections of ${names}`;
  }
}

function describeStanding(name: string, entity: Entity | undefined): string {
  if (!entity) return `${quoted(name)} is not among the names`;
  const group = isListedUnder(entity, name) ? '' : `${quoted(entity.text)}, `;
  return `${quoted(name)} is ${group}${WITH_ARTICLE[entity.type]} with ${counted(entity.mentions.length, 'mention')}`;
}

/** Whether the document shows what the user will expect. */
function isMet(analysis: Analysis, change: NameChange): boolean {
  const entity = entityNamed(analysis, change.name);
  switch (change.action) {
    case 'separate':
      return entity !== undefined && isListedUnder(entity, change.name);
    case 'merge':
      return entity !== undefined && entity === entityNamed(analysis, change.into);
    case 'type':
      return entity?.type === change.type;
    case 'ignore':
      return entity === undefined;
    case 'reset':
      return true;
  }
}

const isSameName = (a: string, b: string): boolean => a.normalize() === b.normalize();
const isListedUnder = ({ text }: Entity, name: string): boolean => isSameName(text, name);

/** A name from the text may be listed in another form, so its occurrences are tried too. */
function entityNamed(analysis: Analysis, name: string): Entity | undefined {
  const entities = entitiesOf(analysis);
  const listed =
    entities.find((entity) => isListedUnder(entity, name)) ??
    entities.find(({ aliases }) => aliases.some((alias) => isSameName(alias, name)));
  if (listed) return listed;
  for (const [first, last] of findTerm(analysis, name)) {
    const mention = mentionAt(analysis, first);
    if (mention?.span[0] === first && mention.span[1] === last) return mention.entity;
  }
  return undefined;
}

/** Each name that a project corrects, with what the project says of it. */
export function correctionsIn({ merge, separate, types, ignore }: NameRules): Correction[] {
  const rules = [
    ...Object.entries(merge).flatMap(([head, names]) => names.map((name) => [name, `same as ${head}`])),
    ...separate.map((name) => [name, 'separate']),
    ...Object.entries(types),
    ...ignore.map((name) => [name, 'not a name']),
  ];
  return [...grouped(rules, ([name]) => name)].map(([name, own]) => ({ name, rules: own.map(([, rule]) => rule) }));
}
