import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RELATIONS } from '../../../src/core/unl/relations';
import { block, deconverter, problems, say, sentences } from './unl';

const RICE = 'agt(eat.@entry, i)\nobj(eat.@entry, rice)';
const I_EAT_RICE = 'আমি ভাত খাই।';

describe('notations', () => {
  it.each([
    `\uFEFF${block(RICE).replaceAll('\n', '\r\n')}`,
    block(RICE).replaceAll('\n', '\r'),
    `[D]\n[P]\n[S:1]\n{org:en}\nI(we) eat rice.\nyes(no)\n{/org}\n${block(RICE)}{bn}ভাত{/bn}\n[/S]\n[/P]\n[/D]`,
    '{UNL}AGT(Eat.@Entry.@PRESENT,I)obj(eat,rice){/UNL}',
    `; {unl}\n${block('// agt(\nagt(eat.@entry, i) ; who (\n# no\n/* a\n) */ obj(eat, rice)')}`,
    block('agt(eat.@entry, i); obj(eat, rice);'),
    block(
      'agt (\n  eat(icl>consume>do,agt>living_thing):01.@entry,\n  i(icl>person):0A\n)\nobj:00(eat:01, rice(icl>grain))',
    ),
    block('agt(eat(icl>act(agt>volitional thing)).@entry, i)\nobj(eat(icl>do{>x}.@entry), "rice")'),
    block('[W]\neat(icl>do).@entry:01\ni:02\nrice:03\n[/W]\n[R]\n01agt02\n01obj03\n[/R]'),
    block('agt(eat.@entry, i);  OBJ(eat, rice)'),
    block('[R]\n01AGT00\n01obj0A\n[/R]\n[W]\ni:00\neat:01.@entry\nrice:0a\n[/W]'),
    block('[W]\neat.@entry:01\ni:02\nrice:03\n:01.@entry:04\n[/W]\n[R]\n01agt:0102\n01obj:0103\n[/R]'),
    `[D:dn=a,on=b]\n[P:1]\n[S:1]\n{unl:${'sn=a system,'.repeat(12)}}\n${RICE}\n{/unl}\n[/S]\n[/P]\n[/D]`,
    block('agt:01(eat.@entry, i)\nobj:1(eat, rice)\n[W] :01.@entry [/W]'),
  ])('reads %j', (text) => {
    expect(problems(text)).toEqual([]);
    expect(sentences(text)).toEqual([I_EAT_RICE]);
  });

  it('tells words apart by their ids, and a verb from its noun', () => {
    expect(say('agt(see.@entry.@past, boy:01.@def) obj(see, boy:02.@indef)')).toBe('ছেলেটি একজন ছেলেকে দেখেছিল।');
    expect(say('agt(cook(icl>do).@entry, cook(icl>person))')).toBe('রাঁধুনি রান্না করে।');
  });

  it('tells words apart by constraints that have nothing in common', () => {
    const body = 'agt(see.@entry, i) obj(see, xa(icl>person)) plc(see, xa(icl>city)) mod(xa(icl>city), big)';
    expect(say(body)).toBe('আমি বড় xa-এ xa-কে দেখি।');
  });

  it.each([
    ['a node of its own', ':01:05\n', '05'],
    ['the id of the scope', '', '09'],
  ])('refers to a scope in the list form by %s', (_, node, id) => {
    const scope = node ? '01' : id;
    const words = `[W]\ni:01\nwant.@entry:02\neat.@entry:03\nmango:04\n3:10\n${node}[/W]`;
    const body = `${words}\n[R]\n02agt01\n02obj${id}\n03obj:${scope}04\n04qua:${scope}10\n[/R]`;
    expect([say(body), problems(block(body))]).toEqual(['আমি ৩টি আম খেতে চাই।', []]);
  });

  it('knows the 46 relations, and so does the grammar', () => {
    const grammar = readFileSync(new URL('../../../syntaxes/unl.tmLanguage.json', import.meta.url), 'utf8');
    expect(RELATIONS.size).toBe(46);
    expect(grammar).toContain(`(${[...RELATIONS.keys()].sort().join('|')})`);
  });
});

describe('problems', () => {
  it.each([
    ['agx(eat.@entry, i)', 'agx', /Unknown relation/],
    ['agt(eat(icl>do.@entry, i)\nobj(eat, rice)', '(', /never closed/],
    ['agt(eat.@entry, i))', ')', /closes nothing/],
    ['agt(go).@entry.@future,i(icl>person))', ')', /closes nothing/],
    ['agt(eat.@entry, "i)', '"', /quotation mark/],
    ['agt(eat.@entry)', 'agt(eat.@entry)', /two words/],
    ['agt(eat.@entry, )', ', )', /missing/],
    ['agt(eat.@entry, "i"x)', '"i"x', /may follow a quoted word/],
    ['agt(eat.@entry:past, i)', 'eat.@entry:past', /no id/],
    ['agt(eat.@entry, i) /* obj(eat, rice)', '/*', /never closed/],
    ['[W]\neat.@entry:01\ni:02\n[/W]\n[R]\n01agt03\n[/R]', '01agt03', /No word in \[W\] has the id 03/],
    ['[W]\neat.@entry:01\ni:02\nhe:02\n[/W]\n[R]\n01agt02\n[/R]', 'he:02', /has the id 02 already/],
    ['[W]\neat.@entry:01\ni:03:02\n[/W]\n[R]\n01agt02\n[/R]', 'i:03:02', /one id/],
    ['agt(eat, i)', '{unl}', /@entry/],
    ['obj(eat.@entry, :02)', ':02', /No relation belongs/],
    ['obj(say.@entry, :01)\ncnt:01(say.@entry, :01)', 'cnt', /:01 contains itself/],
    ['obj(say.@entry, :01)\nobj:01(say.@entry, :02)\ncnt:02(say.@entry, :01)', 'cnt', /:01 contains itself/],
  ])('places the error of %j and generates the other blocks', (body, marked, message) => {
    const text = block(RICE) + block(body) + block(RICE);
    expect(problems(text)).toEqual([['error', marked, expect.stringMatching(message)]]);
    expect(sentences(text)).toEqual([I_EAT_RICE, undefined, I_EAT_RICE]);
  });

  it.each([
    [block('agt(eat.@entry.@pats, i)'), '@pats', 'আমি খাই।'],
    [block('agt(eat.@entry, i) obj(eat, quinoa)'), 'quinoa', 'আমি quinoa খাই।'],
    [block('agt(see.@entry, i) obj(see, Rose(iof>person))'), 'Rose(iof>person)', 'আমি Rose-কে দেখি।'],
    [block('agt(book(icl>do).@entry.@future, i)'), 'book(icl>do).@entry.@future', 'আমি book করব।'],
    [block('agt(eat.@entry, i) mod(rose, red)'), 'rose', 'আমি খাই। লাল গোলাপ।'],
    [block('agt(want.@entry, i) obj(want, :01) plt:01(go, home)'), 'plt', 'আমি বাড়ি যেতে চাই।'],
    [block('agt(eat@entry, i)'), '@entry', 'আমি খাই।'],
    [block('agt(eat.@entry,@past, i)'), '@past', 'আমি খেয়েছিলাম।'],
    [block('agt(eat.@entry.not, i)'), '.not', 'আমি খাই না।'],
    [block('agt(eat(ilc>do).@entry, i)'), 'ilc', 'আমি খাই।'],
    [block('agt(eat.@entry.@future, i) obj(eat.@past, rice)'), '@past', 'আমি ভাত খাব।'],
    [block('agt(eat.@entry, i) obj(eat, rice.@past)'), '@past', I_EAT_RICE],
    [block('agt(eat.@entry, i) obj(eat, rice.@entry)'), '@entry', I_EAT_RICE],
    [block('agt(eat.@entry, i) agt(eat, rice)'), 'agt', I_EAT_RICE],
    [block('agt(eat.@entry, i) nam(eat, rice)'), 'nam', I_EAT_RICE],
    [block('agt(eat.@entry, i) obj(rice, eat)'), 'obj', I_EAT_RICE],
    [block('mod(book.@entry, book)'), 'mod', 'বইয়ের বই।'],
    [`[S:1]\n{org}Hello.{/org}\n[/S]\n[S:2]\n${block(RICE)}[/S]`, '[S:1]', I_EAT_RICE],
    [`${block(RICE)}[RS]\nrsn(:S1, :S2)\n[/RS]`, '[RS]', I_EAT_RICE],
    [`{unl}\n${RICE}`, '{unl}', I_EAT_RICE],
  ])('warns of %j and still says it', (text, marked, said) => {
    expect(problems(text)).toEqual([['warning', marked, expect.any(String)]]);
    expect(sentences(text)).toEqual([said]);
  });

  it('reports relations outside a block once', () => {
    expect(problems(RICE)).toEqual([['error', 'agt(', expect.stringMatching(/between/)]]);
  });

  it.each([`{uln}\n${RICE}\n{/unl}`, `{uln}\n${RICE}\n{/uln}`])('reports the mistyped tag of %j', (text) => {
    expect(problems(text)).toEqual([['error', '{uln}', expect.stringMatching(/between/)]]);
  });

  it.each([
    '[S:1]\n{unl}\nagt(say.@entry.@past.@not, he:02)\nobj(say, :01)\nagt:01(eat(icl>do).@entry.@future, "Rahim")\n{/unl}\n[/S]',
    block(
      '[W]\nwe:01\nwant.@entry.@past:02\ndrink.@entry.@not:03\nmango:04\n:01:05\n[/W]\n[R]\n02agt01\n02obj05\n03obj:0104\n[/R]',
    ),
  ])('lets no lost, doubled or swapped character change the sentence of %j in silence', (text) => {
    const typos = [...text].flatMap((character, i) => {
      const [before, after] = [text.slice(0, i), text.slice(i + 1)];
      return [
        before + after,
        before + character + character + after,
        before + after.slice(0, 1) + character + after.slice(1),
      ];
    });
    expect(problems(text)).toEqual([]);
    const isSilent = (typo) => problems(typo).length === 0 && sentences(typo).join() !== sentences(text).join();
    expect(typos.filter(isSilent)).toEqual([]);
  });

  it('refuses what is too deep or too large', () => {
    const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i + 1)).join('\n');
    const bodies = [
      `agt(eat.@entry, i${'('.repeat(50_000)})`,
      `obj(say.@entry, :1)\n${lines(900, (i) => `obj:${i}(say.@entry, ${i < 900 ? `:${i + 1}` : 'it'})`)}`,
      `mod(book:1.@entry, red)\n${lines(900, (i) => `and(book:${i}, book:${i + 1})`)}`,
      lines(2000, (i) => `mod(book.@entry, ${i})`),
      'a'.repeat(200_000),
    ];
    for (const body of bodies) expect(problems(block(body)).map(([severity]) => severity)).toEqual(['error']);
  });

  it('gives a sentence or an error for any text', () => {
    const piece = fc.constantFrom(
      ...'agt( obj:01( and( ( ) ) , , :01 .@entry @ eat i " \n ; [W] [R] 01agt02 {unl} /* 5'.split(' '),
    );
    const holds = (pieces) => {
      const text = block(pieces.join(''));
      const result = deconverter.deconvert(text);
      for (const said of result.sentences)
        expect(said.text === undefined).toBe(said.problems.some(({ severity }) => severity === 'error'));
      for (const { range } of result.problems)
        expect(0 <= range[0] && range[0] < range[1] && range[1] <= text.length).toBe(true);
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), holds), { seed: 1, numRuns: 1000 });
  });
});
