import { describe, expect, it } from 'vitest';
import { readPlain } from '../../../src/core/text/prose/plain';
import { isTagged, readTagged } from '../../../src/core/text/prose/tagged';
import { engine } from '../../engine';

const sentences = (prose) => {
  const analysis = engine.analyse(prose);
  return Array.from({ length: analysis.sentences.count }, (_, i) => analysis.sentence(i).text);
};

const PARAGRAPHS = [
  'নদীর পানি বাড়ছে',
  'টানা তিন দিনের বৃষ্টিতে উত্তরের সব নদীর পানি বেড়েছে। চরের মানুষ গরু ও ছাগল নিয়ে বাঁধের ওপর আশ্রয় নিয়েছেন বলে জানান ড. করিম। তাঁদের অনেকের ঘরে এখন কোমর সমান পানি।',
  'ত্রাণ আসেনি',
  'জেলা প্রশাসন বলেছে, আগামী সপ্তাহের শুরুতে প্রতিটি ইউনিয়নে চাল ও শুকনো খাবার পাঠানো হবে। স্কুলগুলো আপাতত বন্ধ থাকবে।',
  '১. চাল ও ডাল',
  '২. খাবার পানি',
];
const wrapped = (width) => PARAGRAPHS.flatMap((text) => text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g')));

describe('text with an empty line after each line', () => {
  it.each([40, 50, 72])('has the sentences of the unwrapped text, at a width of %i', (width) => {
    for (const gap of ['\n\n', ' \r\n\r\n', '\r\r\n']) {
      const source = wrapped(width).join(gap);
      const prose = readPlain(source);
      expect(sentences(prose)).toEqual(sentences(PARAGRAPHS.join('\n\n')));
      const analysis = engine.analyse(prose);
      for (let i = 0; i < analysis.tokens.count; i++)
        expect(source.slice(...analysis.range([i, i]))).toBe(analysis.typed(i));
    }
  });

  it('joins a word at a soft hyphen', () => {
    expect(engine.analyse(readPlain('বিশ্ব\u00AD\n\nবিদ্যালয়ের')).tokens.count).toBe(1);
  });

  it.each([
    [
      'ভোরের আলোয় নদীর বুকে নৌকা ভেসে যায়',
      'মাঝির গলায় ভাটির গানে দুকূল ফিরে চায়।',
      'দুপুর রোদে বটের ছায়ায় রাখাল বসে রয়',
      'বাঁশির সুরে উদাস হাওয়া মনের কথা কয়।',
    ],
    [
      'উত্তরের পাঁচ জেলায় বন্যার আরও অবনতি',
      'চালের দাম কমবে কবে? জবাব নেই কারও',
      'সিরিজ জিতে দেশে ফিরল নারী ক্রিকেট দল',
      'নতুন বই পেল প্রাথমিকের সব শিক্ষার্থী',
    ],
    [
      'উত্তরের পাঁচ জেলায় বন্যার আরও অবনতি',
      'পানি বাড়ছে। চরের মানুষ বাঁধে উঠেছেন।',
      'সিরিজ জিতে দেশে ফিরল নারী ক্রিকেট দল',
      'দল ফিরেছে। সবাই ফুল নিয়ে এসেছিলেন।',
    ],
    ['- উত্তরের পাঁচ জেলায় বন্যা। পানি বাড়ছে', '- দক্ষিণের তিন জেলায় খরা। ফসল পুড়ছে', '- পাহাড়ের দুই জেলায় ধস। রাস্তা বন্ধ'],
  ])('keeps the ends of verse, headlines and lists: %s', (...lines) => {
    expect(readPlain(lines.join('\n\n')).text).toBe(lines.join('\n\n'));
  });
});

describe('a tagged corpus', () => {
  const CORPUS =
    '<Corpora>\n<Sentence id=1>\nনদীর_NN পানি_NN:? <_SYM\n</Sentence><Sentence id=2>মাঝি/N_NN গায়\\VM ৷_SYM</Sentence>';

  it('has its words, a sentence a line, with ranges into the file', () => {
    expect(sentences(readTagged(CORPUS))).toEqual(['নদীর পানি', 'মাঝি গায় ৷']);
    expect(CORPUS.slice(...engine.analyse(readTagged(CORPUS)).range([2, 2]))).toBe('মাঝি');
  });

  it('is told from prose with a few slashes', () => {
    expect(isTagged(CORPUS)).toBe(true);
    expect(isTagged('ফর্মে নাম/Name, বয়স/Age আর পেশা/Job লিখে জমা দিন।')).toBe(false);
  });
});
