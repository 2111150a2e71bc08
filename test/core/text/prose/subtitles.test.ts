import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSubtitles } from '../../../../src/core/text/prose/subtitles';
import { BODY, expectSameAsClean, sentences } from './story';

describe('subtitles', () => {
  it('reads SubRip as the clean text does', () => {
    const file = `1
00:00:01,000 --> 00:00:03,000
{\\an8}<i>ঢাকায় নদীর</i>

2
00:00:03,100 --> 00:00:05,000 X1:40 X2:600
পানি বাড়ছে। <font color="#fff">নদীতে</font>
নৌকা চলে না।
3
00:00:06,000 --> 00:00:09,000
কৃষকের ধান পানিতে ডুবেছে।\\Nকৃষক নৌকা খোঁজেন।
`;
    expectSameAsClean(readSubtitles, file, BODY);
  });

  it('reads WebVTT as the clean text does', () => {
    const file = `WEBVTT - বন্যা
Language: bn

STYLE
::cue { color: red }

NOTE বন্যা
বন্যা

opening
00:01.000 --> 00:03.000 align:start
<v রফিক>ঢাকায়&nbsp;নদীর <00:02.000><c.loud>পানি</c> বাড়ছে। নদীতে

00:03.000 --> 00:09.000
নৌকা চলে না। কৃষকের ধান পানিতে ডুবেছে। কৃষক নৌকা খোঁজেন।`;
    expectSameAsClean(readSubtitles, file, BODY);
  });

  it('ends a sentence at a new speaker or a long silence, and keeps a number that is spoken', () => {
    const file = '1\n0:00:01,0 --> 0:00:02,0\n- কত সাল\n- সালটা\n1971\n\n2\n0:01:00,0 --> 0:01:02,0\nচলো';
    expect(sentences(readSubtitles(file))).toEqual(['কত সাল', 'সালটা 1971', 'চলো']);
  });
});

it('gives just what any cues say, with any line ends and with or without names', () => {
  const line = fc.constantFrom('আম', '<i>জাম</i> লিচু', '{\\an8}কলা', '১২ টাকা');
  const cue = fc.tuple(fc.constantFrom([], ['7'], ['নাম']), fc.array(line, { minLength: 1, maxLength: 3 }), fc.nat(2));
  const holds = fc.property(fc.array(cue), fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'), (cues, end) => {
    const lines = cues.flatMap(([name, said, gap]) => [
      ...name,
      '00:01.0 --> 00:02.0',
      ...said,
      ...Array(gap + 1).fill(''),
    ]);
    const words = (text) => text.match(/[\u0980-\u09FF]+/g);
    expect(words(readSubtitles(lines.join(end)).text)).toEqual(words(cues.map(([, said]) => said).join()));
  });
  fc.assert(holds, { seed: 1 });
});
