/** Reads the body of a block, in the specification's table form or in its list form with `[W]` and `[R]`. */
import { ListForm } from './list-form';
import { error, type Problem } from './problem';
import { RELATIONS } from './relations';
import type { Statement } from './statement';
import { idOf, parseWord, type UniversalWord } from './universal-word';

export interface Expression {
  readonly statements: readonly Statement[];
  /** The words that `[W]` lists. */
  readonly words: readonly UniversalWord[];
}

/** A semicolon that stands between two relations on a line starts no comment. */
const QUOTE_OR_COMMENT =
  /"[^"\n]*"|\/\*[^]*?(?:\*\/|$(?![^]))|(?:^[ \t]*;|;(?![ \t]{0,80}[a-z]{2,3}(?::\w+)?\()|\/\/|(?<!\S)#).*/gim;
const SEPARATORS = /[\s,;\u200B\uFEFF]*/y;
const SECTION = /\[(\/?)([WR])\]/iy;
const LABEL = /([\p{L}\p{M}\d_-]+)(?:[ \t]*:[ \t]*(\w+))?[ \t]*\(/uy;
const REST_OF_LINE = /(?:(?!\[\/[WR]\]).)*/iy;
const GOES_ON = /\s*[),]/y;
const GROUPED_DIGITS = /^\s*\d+(?:,\d{2,3})+(?![\d,])/;

export function parseExpression(body: string, problems: Problem[]): Expression {
  const text = body.replace(QUOTE_OR_COMMENT, (found, index: number) => {
    if (found.startsWith('/*') && !found.endsWith('*/'))
      problems.push(error([index, index + 2], 'This comment is never closed.'));
    return found[0] === '"' ? found : found.replace(/./g, ' ');
  });
  return new Parser(text, problems).parse();
}

class Parser {
  private readonly statements: Statement[] = [];
  private readonly list: ListForm;
  private position = 0;

  constructor(
    private readonly text: string,
    private readonly problems: Problem[],
  ) {
    this.list = new ListForm(problems, /\[R\]/i.test(text));
  }

  parse(): Expression {
    let section = '';
    while (this.take(SEPARATORS) && this.position < this.text.length) {
      const tag = this.take(SECTION);
      if (tag) section = tag[1] ? '' : tag[2].toUpperCase();
      else if (section === 'W') this.listedWord();
      else if (section === 'R') this.listedRelation();
      else this.relation();
    }
    for (const statement of this.list.statements()) this.add(statement);
    return { statements: this.statements, words: this.list.words };
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (match) this.position = pattern.lastIndex;
    return match;
  }

  private listedWord(): void {
    const start = this.position;
    const [line] = this.take(REST_OF_LINE)!;
    if (!this.reportBrackets(line, start)) this.list.addWord(line, start);
  }

  private listedRelation(): void {
    const start = this.position;
    this.list.addRelation(this.take(REST_OF_LINE)![0].trimEnd(), start);
  }

  private relation(): void {
    const start = this.position;
    const label = this.take(LABEL);
    if (!label) return this.skipLine(start);
    const open = this.position - 1;
    const commas = this.scanArguments();
    if (!commas) return void this.reportBrackets(this.text.slice(start, this.position), start);

    const close = this.position - 1;
    const [comma] = commas;
    const second = this.text.slice(comma + 1, close);
    if (commas.length === 0 || (commas.length > 1 && !GROUPED_DIGITS.test(second))) {
      return this.skipLine(start, 'A relation takes two words, with a comma between them.');
    }
    this.add({
      relation: label[1].toLowerCase(),
      scope: idOf(label[2]),
      from: parseWord(this.text.slice(open + 1, comma), open + 1, this.problems),
      to: parseWord(second, comma + 1, this.problems),
      range: [start, start + label[1].length],
    });
  }

  /** Moves past the closing bracket and gives the commas between the arguments, or nothing if the line ends first. */
  private scanArguments(): number[] | undefined {
    const commas: number[] = [];
    let previous = '(';
    let isQuoted = false;
    for (let depth = 1; this.position < this.text.length;) {
      const character = this.text[this.position];
      if (character === '\n' || character === '\r') {
        if (!'(,'.includes(previous) && !this.goesOn()) return undefined;
        this.take(/\s+/y);
        continue;
      }
      this.position++;
      if (character === '"') isQuoted = !isQuoted;
      if (isQuoted || character === ' ' || character === '\t') continue;
      previous = character;
      if (character === '(') depth++;
      else if (character === ')' && --depth === 0) return commas;
      else if (character === ',' && depth === 1 && this.text[this.position] !== '@') commas.push(this.position - 1);
    }
    return undefined;
  }

  private goesOn(): boolean {
    GOES_ON.lastIndex = this.position;
    return GOES_ON.test(this.text);
  }

  private skipLine(start: number, message = 'Expected a relation, such as agt(eat.@entry, i).'): void {
    this.take(/.*/y);
    const line = this.text.slice(start, this.position).trimEnd();
    if (!this.reportBrackets(line, start)) this.problems.push(error([start, start + line.length], message));
  }

  /** Reports the first bracket or quotation mark that has no partner, and tells whether there is one. */
  private reportBrackets(source: string, offset: number): boolean {
    const open: number[] = [];
    const report = (index: number, message: string): boolean =>
      this.problems.push(error([offset + index, offset + index + 1], message)) > 0;
    for (const { 0: found, index } of source.matchAll(/"[^"\n]*"|["()]/g)) {
      if (found === '"') return report(index, 'This quotation mark is never closed.');
      if (found === '(') open.push(index);
      if (found === ')' && open.pop() === undefined)
        return report(index, 'Unbalanced bracket: this “)” closes nothing.');
    }
    return open.length > 0 && report(open[0], 'Unbalanced bracket: this “(” is never closed.');
  }

  private add(statement: Statement): void {
    const { relation, range } = statement;
    if (!RELATIONS.has(relation)) this.problems.push(error(range, `Unknown relation “${relation}”.`));
    this.statements.push(statement);
  }
}
