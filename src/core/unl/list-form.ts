/** The specification's list form: nodes with ids between `[W]` and `[/W]`, and relations such as `01agt02` in `[R]`. */
import type { Range } from '../text/range';
import { error, type Problem } from './problem';
import type { Statement } from './statement';
import { idOf, parseWord, type UniversalWord } from './universal-word';

/** A node's id ends its line, or stands before its attributes. */
const NODE_ID = /(?<=\S\s?):\s?(\w\w?)(?=[.@][^:()"]*$|[\s,;]*$)/;
const RELATION = /^(\w\w)\s*([a-z]{2,3}?)(?::(\w\w))?\s*(\w\w)[,;]?$/i;

export class ListForm {
  readonly words: UniversalWord[] = [];
  private readonly nodes = new Map<string, UniversalWord>();
  private readonly relations: { match: RegExpExecArray; range: Range }[] = [];

  /** The table form has a `[W]` too, for a lone word or scope. Without `[R]`, its words have no node ids. */
  constructor(
    private readonly problems: Problem[],
    private readonly hasRelations: boolean,
  ) {}

  addWord(line: string, offset: number): void {
    const typedId = this.hasRelations ? NODE_ID.exec(line) : null;
    if (!typedId) return void this.words.push(parseWord(line, offset, this.problems));

    const { index, 0: typed } = typedId;
    const id = idOf(typedId[1]);
    const rest = line.slice(0, index) + ' '.repeat(typed.length) + line.slice(index + typed.length);
    const parsed = parseWord(rest, offset, this.problems);
    // A scope keeps its own id, as :01 does in `:01:06`. Ids of nodes are another series, in which 00 is an id too.
    const range: Range = [offset, offset + line.trimEnd().length];
    const word = { ...parsed, id: parsed.headword ? id || '00' : parsed.id, range };
    if (parsed.headword && parsed.id) this.problems.push(error(range, 'A word in [W] has one id.'));
    if (this.nodes.has(id)) this.problems.push(error(range, `Another word has the id ${typedId[1]} already.`));
    this.nodes.set(id, word);
    this.words.push(word);
  }

  addRelation(line: string, offset: number): void {
    const match = RELATION.exec(line);
    const range: Range = [offset, offset + line.length];
    if (match) this.relations.push({ match, range });
    else this.problems.push(error(range, 'Expected a relation between two ids, such as 01agt02.'));
  }

  statements(): Statement[] {
    const scopes = new Set(this.relations.map(({ match }) => idOf(match[3])));
    for (const { headword, id } of this.nodes.values()) if (!headword) scopes.delete(id);
    return this.relations.map(({ match: [, from, label, scope, to], range }) => {
      // A scope that [W] does not list as a node is referred to by its own id.
      const wordWith = (typed: string): UniversalWord => {
        const id = idOf(typed);
        const word = this.nodes.get(id);
        if (!word && !(id && scopes.has(id))) this.problems.push(error(range, `No word in [W] has the id ${typed}.`));
        return word ?? { headword: '', constraints: [], id, attributes: [], range };
      };
      return { relation: label.toLowerCase(), scope: idOf(scope), from: wordWith(from), to: wordWith(to), range };
    });
  }
}
