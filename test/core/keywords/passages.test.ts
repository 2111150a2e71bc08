import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summaryOf } from '../../../src/core/keywords/summary';
import { engine } from '../../engine';

const summary = (text, top = 99) => summaryOf(engine.analyse(text), top).map((sentence) => sentence.text);
const SAID = ['বাঁধ ভেঙে গ্রাম ডুবেছে।', 'স্কুলে চাল পাঠানো হবে।', 'ডাক্তার ওষুধ আনবেন।'];

test.each(['‘’', '“”', '""', "''", '()', '«»', '’’', ['‘‘', '’’']])(
  'a quotation in %s is given whole',
  ([open, close]) => {
    const text = `মন্ত্রী বলেন, ${open}${SAID.join(' ')}${close}`;
    expect(summary(text, 1)).toEqual([text]);
    expect(summary(`${text} আকাশ নীল।`)).toEqual([text, 'আকাশ নীল।']);
  },
);

test('a long quotation gives its sentences without the marks', () => {
  const long = `${'নৌকা জাল মাছ '.repeat(20)}আছে।`;
  expect(summary(`মন্ত্রী বলেন, ‘${SAID[0]} ${long} ${SAID[1]}’`)).toEqual([SAID[0], long, SAID[1]]);
});

test('a quotation that never closes loses its mark', () => {
  expect(summary(`“${SAID[0]}\n\n${SAID[1]}”`)).toEqual(SAID.slice(0, 2));
});

test.each(['মা’র হাতে কুর’আন আছে।', '’৭১ সালে যুদ্ধ হয়।', 'ক) নদীর পানি বাড়ছে।', '‘বলাকা’র কবি (রবীন্দ্রনাথ) এলেন।'])(
  'nothing is open in %s',
  (text) => expect(summary(`${text} ${SAID[0]}`)).toEqual([text, SAID[0]]),
);

test('key sentences never overlap, and close what they open', () => {
  const { text } = fc.letrec((tie) => ({
    sentence: fc
      .shuffledSubarray(SAID.join(' ').replaceAll('।', '').split(' '), { minLength: 2 })
      .map((words) => `${words.join(' ')}।`),
    quoted: fc
      .tuple(fc.constantFrom('', 'মাঝি বলেন, '), fc.constantFrom('‘’', '“”', '()'), tie('text'))
      .map(([lead, [open, close], inner]) => `${lead}${open}${inner}${close}`),
    text: fc
      .array(fc.oneof({ maxDepth: 2 }, tie('sentence'), tie('quoted')), { minLength: 1, maxLength: 4 })
      .map((parts) => parts.join(' ')),
  }));
  const property = fc.property(
    text.filter((text) => !/‘‘|’’/.test(text)),
    (text) => {
      const sentences = summaryOf(engine.analyse(text), 5);
      sentences.forEach(({ text: sentence, range }, i) => {
        expect(text.slice(...range)).toBe(sentence);
        expect(range[0]).toBeGreaterThanOrEqual(sentences[i - 1]?.range[1] ?? 0);
        for (const [open, close] of ['‘’', '“”', '()'])
          expect(sentence.split(open).length).toBe(sentence.split(close).length);
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
