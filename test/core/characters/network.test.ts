import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chapterStarts } from '../../../src/core/characters/chapters';
import { characterNetwork, PASSAGES, thinNetwork } from '../../../src/core/characters/network';
import { peopleOf } from '../../../src/core/characters/people';
import { readMarkdown } from '../../../src/core/text/prose/markdown';
import { readPlain } from '../../../src/core/text/prose/plain';
import { engine } from '../../engine';

const CAST = ['রফিক', 'সালমা', 'করিম', 'আমেনা', 'জামাল', 'নাসরিন'];
const names = { merge: {}, separate: [], ignore: [], types: Object.fromEntries(CAST.map((name) => [name, 'person'])) };
const FILLER = 'তখন নদীর ওপরে মেঘ জমে ছিল। ';

const analyse = (text) => engine.analyse(readPlain(text), { names });
const passages = (text, passage) => {
  const analysis = analyse(text);
  return PASSAGES[passage](analysis).map((span) => text.slice(...analysis.range(span)));
};
const linksOf = (graph) =>
  Object.fromEntries(graph.mapEdges((_, { weight }, _a, _b, a, b) => [[a.label, b.label].sort().join(' '), weight]));
const links = (text, passage = 'scene') => {
  const analysis = analyse(text);
  return linksOf(characterNetwork(analysis, peopleOf(analysis), passage));
};
const wrap = (paragraph, width) => paragraph.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trim();

describe('paragraphs', () => {
  test.each(['\n', '\n\n', '\r\n'])('end at %j', (lineEnd) => {
    expect(passages(['সে এল। বসল।', '“কেমন আছ?”', 'ভালো।'].join(lineEnd), 'paragraph')).toEqual([
      'সে এল। বসল',
      'কেমন আছ',
      'ভালো',
    ]);
  });

  test.each([40, 55, 76])(
    'are whole when they are wrapped at %i, even where a sentence ends at the margin',
    (width) => {
      const paragraph = wrap(`${FILLER}সে একা ঘাটে বসে রইল। `.repeat(12).trim(), width);
      expect(paragraph).toContain('।\n');
      expect(passages(`${paragraph}\n\n${paragraph}`, 'paragraph')).toHaveLength(2);
    },
  );

  test('of one line each stay apart, though one of them runs on after a comma', () => {
    const long = FILLER.repeat(8).trim();
    expect(passages([long, 'সে ধীরে ধীরে বলল,', 'যাই।', long, long].join('\n'), 'paragraph')).toHaveLength(4);
  });

  test('of wrapped text end at a short line', () => {
    const lines = 'সকাল থেকে নদীর ওপরে কালো মেঘ জমে\nছিল আর বাতাস বইছিল খুব জোরে জোরে\nসারা দিন।';
    expect(passages(`${lines}\n${lines}`, 'paragraph')).toHaveLength(2);
  });
});

describe('a chapter', () => {
  const count = (line) => chapterStarts(analyse(`${FILLER}\n\n${line}\n\n${FILLER}`)).length - 1;

  test.each(['৩', '১২।', 'তিন', 'পনের', 'উপসংহার', 'তৃতীয় পরিচ্ছেদ', 'অধ্যায় ২: ঝড়ের রাত', '* * *', '-----'])(
    'starts at %s',
    (line) => expect(count(line)).toBe(1),
  );

  test.each(['না।', '“কেন?”', 'শোনো—', 'সে চিঠিতে লিখল', 'এই অধ্যায় শেষ হল।'])('does not start at %s', (line) =>
    expect(count(line)).toBe(0),
  );

  test('starts at a heading, but not at a page number in mid-sentence or at the speakers of a play', () => {
    expect(chapterStarts(engine.analyse(readMarkdown(`${FILLER}\n\n## ঝড়ের রাত\n\n${FILLER}`)))).toHaveLength(2);
    expect(chapterStarts(analyse(`${FILLER}তখন নদীর\n\n৪৫\n\nওপরে মেঘ ছিল।`))).toHaveLength(1);
    expect(chapterStarts(analyse(`রাজা\n\n${FILLER}\n\nরানি\n\n${FILLER}\n\n`.repeat(2)))).toHaveLength(1);
  });
});

describe('the network', () => {
  const DIALOGUE = 'রফিক বলল, “চলো।”\n\n“কোথায়?”\n\nসালমা উঠে দাঁড়াল।';

  test('links the speakers of a dialogue by their scene, though they share no paragraph', () => {
    expect(links(DIALOGUE)).toEqual({ 'রফিক সালমা': 1 });
    expect(links(DIALOGUE, 'paragraph')).toEqual({});
  });

  test('links nobody across the start of a chapter', () => {
    expect(links(DIALOGUE.replace('“কোথায়?”', '২'))).toEqual({});
  });

  test('has scenes in a text without paragraphs', () => {
    expect(links(`রফিক এসে সালমাকে ডাকল। ${FILLER.repeat(200)}করিম এসে জামালকে ডাকলেন।`)).toEqual({
      'রফিক সালমা': 1,
      'করিম জামাল': 1,
    });
  });

  test('is empty for a text without words or people', () => {
    for (const text of ['', '।', FILLER]) expect(links(text)).toEqual({});
  });

  const sentence = fc.oneof(fc.constant(FILLER), fc.constantFrom(...CAST.map((name) => `তখন ${name} ঘরে ঢুকল। `)));
  const paragraph = fc.array(sentence, { minLength: 1, maxLength: 5 }).map((sentences) => sentences.join('').trim());
  const chapters = fc.array(fc.array(paragraph, { minLength: 1, maxLength: 12 }), { minLength: 1, maxLength: 4 });
  const bookOf = (book) => book.map((paragraphs, i) => [i + 1, ...paragraphs].join('\n\n')).join('\n\n');
  const check = (holds) => fc.assert(fc.property(chapters, holds), { seed: 1, numRuns: 40 });

  test('has the weights that a search of every passage for every pair gives', () => {
    const search = (texts) =>
      Object.fromEntries(
        CAST.flatMap((a) => CAST.filter((b) => a < b).map((b) => [a, b]))
          .map((pair) => [pair.join(' '), texts.filter((text) => pair.every((name) => text.includes(name))).length])
          .filter(([, weight]) => weight > 0),
      );
    check((book) => {
      const text = bookOf(book);
      expect(links(text, 'paragraph')).toEqual(search(book.flat()));
      expect(links(text)).toEqual(search(passages(text, 'scene')));
    });
  });

  test('has scenes of whole paragraphs, and a chapter always starts one', () => {
    check((book) => {
      const text = bookOf(book);
      const scenes = passages(text, 'scene');
      expect(scenes.join('।\n\n') + '।').toBe(text);
      expect(scenes.filter((scene) => /^\d/.test(scene))).toHaveLength(book.length);
    });
  });

  test('keeps its heaviest link when it is thinned, and leaves nobody alone who had a link', () => {
    const analysis = analyse(`${FILLER.repeat(2)}\n\n`.repeat(100));
    const mentions = fc.uniqueArray(fc.nat(analysis.tokens.count - 1), { minLength: 1, maxLength: 30, size: 'max' });
    const linked = (graph) => graph.filterNodes((node) => graph.degree(node) > 0);
    const heaviest = (graph) => Math.max(...Object.values(linksOf(graph)));
    const holds = (cast) => {
      const people = cast.map((tokens, i) => ({
        text: `${i}`,
        mentions: tokens.sort((a, b) => a - b).map((t) => [t, t]),
      }));
      const whole = characterNetwork(analysis, people, 'scene');
      const thin = thinNetwork(whole.copy());
      expect(thin.size).toBeLessThanOrEqual(3 * thin.order);
      expect([linked(thin), heaviest(thin)]).toEqual([linked(whole), heaviest(whole)]);
      expect(linksOf(whole)).toMatchObject(linksOf(thin));
    };
    fc.assert(fc.property(fc.array(mentions, { minLength: 15, maxLength: 30 }), holds), { seed: 1, numRuns: 20 });
  });
});

test('a long list of names links nobody', () => {
  const people = (count) => Array.from({ length: count }, (_, i) => ({ text: `${i}`, mentions: [[i, i]] }));
  const analysis = analyse('রফিক, '.repeat(61));
  expect(characterNetwork(analysis, people(60), 'paragraph').size).toBe((60 * 59) / 2);
  expect(characterNetwork(analysis, people(61), 'paragraph').size).toBe(0);
});
