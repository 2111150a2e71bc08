import { StringTable } from '../../text/string-table';
import { GAP_CUES, type CueTables } from '../cues';
import type { Grammar } from '../grammar';
import { ROLES } from '../roles';

export function compileCues(grammar: Grammar): CueTables {
  const names = new Set([...[...ROLES, ...GAP_CUES].map((name) => `(${name})`), ...Object.keys(grammar.before)]);
  const odds = (side: Grammar['before']): Float32Array =>
    Float32Array.from([...names].flatMap((name) => side[name] ?? ROLES.map(() => 0)));
  return { names: StringTable.of(names).strings, before: odds(grammar.before), after: odds(grammar.after) };
}
