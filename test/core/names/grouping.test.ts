import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entitiesIn, groupsIn } from './marked';

const expectGroups = (text, groups) => expect(groupsIn(text)).toBe(groups.normalize());

describe('one entity', () => {
  it.each([
    [
      '[হাসিনার] সফর\n[শেখ হাসিনা] এলেন। [প্রধানমন্ত্রী শেখ হাসিনাকে] ডাকা হয়।',
      'শেখ হাসিনা = হাসিনা = প্রধানমন্ত্রী শেখ হাসিনা',
    ],
    ['[ড. মুহাম্মদ ইউনূস] এলেন। [অধ্যাপক ইউনূস] বসলেন। [ইউনূসের] কথা।', 'ড. মুহাম্মদ ইউনূস = অধ্যাপক ইউনূস = ইউনূস'],
    ['[ডোনাল্ড ট্রাম্প] এলেন। [ট্রাম্পের] কথা। [ট্রাম্পকে] ডাকো।', 'ডোনাল্ড ট্রাম্প = ট্রাম্প'],
    [
      '[মো. রফিকুল ইসলাম] এলেন। [মোহাম্মদ রফিকুল ইসলাম] বসলেন। [রফিক] গেলেন।',
      'মো. রফিকুল ইসলাম = মোহাম্মদ রফিকুল ইসলাম = রফিক',
    ],
    ['[শেখ মুজিবুর রহমান] এলেন। [শেখ মুজিব] বসলেন।', 'শেখ মুজিবুর রহমান = শেখ মুজিব'],
    ['[পরেশচন্দ্র] এলেন। [পরেশবাবুর] বাড়ি। [পরেশ বাবু] বসলেন। [পরেশ] গেলেন।', 'পরেশচন্দ্র = পরেশবাবু = পরেশ বাবু = পরেশ'],
    ['[নরেন্দ্রনাথ দত্ত] এলেন। [নরেন্দ্র নাথ] বসলেন। [নরেন] গেল।', 'নরেন্দ্রনাথ দত্ত = নরেন্দ্র নাথ = নরেন'],
    ['[অমর্ত্য সেন] এলেন। [ড. সেন] বসলেন।', 'অমর্ত্য সেন = ড. সেন'],
    ['{ইসরায়েলের} হামলা। {ইসরাইল} বলছে। {ইসরায়েল} থামেনি।', 'ইসরায়েল = ইসরাইল'],
    ['[মজিবর রহমান] এলেন। [মজিবুর রহমান] গেলেন।', 'মজিবর রহমান = মজিবুর রহমান'],
    ['{ইউক্রেন} বলছে। {ইউক্রেইন} শুনছে।', 'ইউক্রেন = ইউক্রেইন'],
    ['<জামায়াতে ইসলামী> বলছে। <জামায়াতের> সভা।', 'জামায়াতে ইসলামী = জামায়াত'],
    ['<বাংলাদেশ ছাত্রলীগ> বলছে। <ছাত্রলীগের> সভা।', 'বাংলাদেশ ছাত্রলীগ = ছাত্রলীগ'],
    ['[জাস্টিন ট্রুডো] এলেন। [ট্রুডো] বসলেন। [ট্রুডো সংবাদ] পড়েন।', 'জাস্টিন ট্রুডো = ট্রুডো; ট্রুডো সংবাদ'],
    ['[শাহনাজ রহমতউল্লাহ] এলেন। [শাহনাজ রহমতুল্লাহ] গেলেন।', 'শাহনাজ রহমতউল্লাহ = শাহনাজ রহমতুল্লাহ'],
    ['[ফিরোজ আহমেদ] এলেন। [ফিরোজ আহম্মেদ] গেলেন।', 'ফিরোজ আহমেদ = ফিরোজ আহম্মেদ'],
    ['[কামরুল ইসলাম ওরফে বাবলু] এল।', 'কামরুল ইসলাম = বাবলু'],
    ['{পদ্মা নদীতে} মাছ। {পদ্মার} ইলিশ।', 'পদ্মা = পদ্মা নদী'],
    ['<বাংলাদেশ আওয়ামী লীগ> বলছে। <আওয়ামী লীগের> সভা।', 'আওয়ামী লীগ = বাংলাদেশ আওয়ামী লীগ'],
    ['<মেঘনা ব্যাংক লিমিটেড> বলছে। <মেঘনা ব্যাংকের> সভা।', 'মেঘনা ব্যাংক = মেঘনা ব্যাংক লিমিটেড'],
    ['<বাংলাদেশ ক্রিকেট বোর্ডের> (<বিসিবি>) সভা। <বিসিবির> কথা।', 'বাংলাদেশ ক্রিকেট বোর্ড = বিসিবি'],
    ['<নির্বাচন কমিশন> (<ইসি)-এর> সভা।', 'নির্বাচন কমিশন = ইসি'],
    ['<দুর্নীতি দমন কমিশন> (দুদক) মামলা করে।', 'দুর্নীতি দমন কমিশন = দুদক'],
    ['<বিসিবি> (<বাংলাদেশ ক্রিকেট বোর্ড>) বলছে।', 'বাংলাদেশ ক্রিকেট বোর্ড = বিসিবি'],
    ['<World Health Organization> (WHO) বলছে।', 'World Health Organization = WHO'],
    ['[কামরুল ইসলাম] ওরফে [বাবলুকে] ধরা হয়। [বাবলু] চুপ।', 'কামরুল ইসলাম = বাবলু'],
    ['[মালতীর] ডাকনাম ছিল [টুনি]।', 'মালতী = টুনি'],
    ['[মালতীকে] সবাই [টুনি] বলে ডাকত।', 'মালতী = টুনি'],
  ])('%s', expectGroups);

  it('has the type that most of its mentions have', () => {
    expect(entitiesIn('{জর্ডানের} রাজা। [জর্ডান] বলছে। {জর্ডানে} বৃষ্টি।')).toMatchObject([{ type: 'place' }]);
  });

  it('has every mention of an abbreviation that the tagger missed', () => {
    const [{ mentions }] = entitiesIn('<দুর্নীতি দমন কমিশন> (দুদক) মামলা করে। দুদকের দল আসে।');
    expect(mentions.flat()).toEqual([0, 2, 3, 3, 6, 6]);
  });

  it('is listed under its usual name if the full one is rare', () => {
    expect(groupsIn(`[বিনয়ভূষণ] এল। ${'[বিনয়] বসল। '.repeat(30)}`)).toBe('বিনয় = বিনয়ভূষণ');
  });

  it('keeps a name that looks like a verb or a pronoun', () => {
    expect(groupsIn('[মাহমুদ হাসান] এলেন। [ওবায়দুল কাদের] গেলেন।')).toBe('মাহমুদ হাসান; ওবায়দুল কাদের');
  });
});

describe('two entities', () => {
  it.each([
    ['[রহিম খান] এলেন। [করিম খান] গেলেন। [খান] বসলেন।', 'রহিম খান; করিম খান; খান'],
    ['[রহিম খান] এলেন। [করিম খান] গেলেন। [রহিম] বসলেন। [খান] হাসলেন।', 'রহিম খান = রহিম; করিম খান; খান'],
    ['[শেখ হাসিনা] ও [শেখ রেহানা] এলেন। [রেহানা] বসলেন।', 'শেখ রেহানা = রেহানা; শেখ হাসিনা'],
    [
      '[ডোনাল্ড ট্রাম্প] এলেন। [মেলানিয়া ট্রাম্প] বসলেন। [মেলানিয়া] হাসলেন। [ট্রাম্প] গেলেন।',
      'ডোনাল্ড ট্রাম্প = ট্রাম্প; মেলানিয়া ট্রাম্প = মেলানিয়া',
    ],
    ['[সুবোধ রায়] এল। [সুবোধ] বসল। [রায়মশাই] রাগ করলেন।', 'সুবোধ রায় = সুবোধ; রায়মশাই'],
    ['[অমল সেন] এলেন। মিসেস [সেন] বসলেন।', 'অমল সেন; মিসেস সেন'],
    ['[ডোনাল্ড ট্রাম্প] এলেন। [ডোনাল্ড ট্রাম্প] জুনিয়র বসলেন।', 'ডোনাল্ড ট্রাম্প; ডোনাল্ড ট্রাম্প জুনিয়র'],
    ['[সাকিব আল হাসান] ও [হাসান] খেলেন।', 'সাকিব আল হাসান; হাসান'],
    ['[মো. আলী] এলেন। [মো. শওকত আলী] গেলেন।', 'মো. আলী; মো. শওকত আলী'],
    ['[রহিম] এল। [রহিমা] গেল। [কামাল] এল। [কমল] গেল।', 'রহিম; রহিমা; কামাল; কমল'],
    [
      '[জামাল হোসেন] এল। [জামিল হোসেন] গেল। [সেলিম খান] এল। [সেলিমা খান] গেল।',
      'জামাল হোসেন; জামিল হোসেন; সেলিম খান; সেলিমা খান',
    ],
    ['[রাকিব হাসান] ও [রকিব হাসান] দুই ভাই।', 'রাকিব হাসান; রকিব হাসান'],
    ['<বাংলাদেশ ব্যাংক> বলছে। <ব্যাংক> বন্ধ। <বাংলাদেশ> জিতেছে।', 'বাংলাদেশ ব্যাংক; ব্যাংক; বাংলাদেশ'],
    ['<সরকারি মহিলা কলেজ> (<১৯৬৭>) বন্ধ।', 'সরকারি মহিলা কলেজ; ১৯৬৭'],
    ['[আ ক ম মোজাম্মেল হক] এলেন। [ক] লিখুন।', 'আ ক ম মোজাম্মেল হক; ক'],
    ['[আবুল সরকার] এলেন। [সরকার] আইন করেছে।', 'আবুল সরকার; সরকার'],
    ['[ছোটবাবু] এলেন। [ছোটদিদি] গেলেন।', 'ছোটবাবু; ছোটদিদি'],
    ['{ঢাকায়} বৃষ্টি। <ঢাকা বিশ্ববিদ্যালয়> বন্ধ।', 'ঢাকা; ঢাকা বিশ্ববিদ্যালয়'],
    ['{আমেরিকা} ধনী। {দক্ষিণ আমেরিকা} দূরে।', 'আমেরিকা; দক্ষিণ আমেরিকা'],
    ['<ইসলামী ব্যাংক> খোলা। <সোশ্যাল ইসলামী ব্যাংক> বন্ধ।', 'ইসলামী ব্যাংক; সোশ্যাল ইসলামী ব্যাংক'],
    ['[শহীদুল ইসলাম] (<বিএনপি>) জিতেছেন।', 'শহীদুল ইসলাম; বিএনপি'],
    ['<সরকারি মহিলা কলেজ> ({নওগাঁ}) বন্ধ।', 'সরকারি মহিলা কলেজ; নওগাঁ'],
    ['[আবুল কালাম] ওরফে [বাবলু] এল। [সাইদ হক] ওরফে [বাবলু] গেল।', 'আবুল কালাম = বাবলু; সাইদ হক'],
  ])('%s', expectGroups);
});

it('does not join two main characters whom one mention runs together', () => {
  const text = `[ললিতা সুচরিতা] এল। ${'[ললিতা] বসল। [সুচরিতা] গেল। '.repeat(30)}`;
  expect(entitiesIn(text).map(({ text }) => text)).toEqual(['ললিতা', 'সুচরিতা']);
});

it('cuts a mention in two if it is a subject and an object who were both named before', () => {
  const text = '[রফিক] এল। [আমেনা বেগম] উঠলেন। [আমেনা বেগম রফিককে] ডাকলেন।';
  expect(entitiesIn(text).map(({ text, mentions }) => `${text} ${mentions.join(' ')}`)).toEqual([
    'রফিক 0,0 7,7',
    'আমেনা বেগম 2,3 5,6',
  ]);
  expectGroups('[হাদির] খবর\n[ওসমান হাদি] এলেন। [ওসমান] বসলেন।', 'ওসমান হাদি = হাদি = ওসমান');
});

it('trims a strange word off a name that is known by then', () => {
  expectGroups(`${'[মহিম] এল। '.repeat(4)}[মহিম লজ্জিতমুখে] বসল।`, 'মহিম');
  expectGroups(`${'[মহিম] এল। '.repeat(4)}[মহিম চৌধুরী] বসল।`, 'মহিম চৌধুরী = মহিম');
});

it('takes a given name and a surname that were tagged apart for one name', () => {
  expectGroups('[বসন্ত] [রায়] এলেন। [বসন্তকে] [রায়] চেনেন।', 'বসন্ত রায় = বসন্ত; রায়');
});

it('tells a name that ends like a genitive from a genitive', () => {
  expectGroups('[অচলা] এল। [অচলার] মুখ ভার। [অচলার] চোখে জল।', 'অচলা');
  expectGroups('[মনি] এল। [মনির] গেল। [মনিরকে] ডাকো।', 'মনির; মনি');
});

describe('a form of address', () => {
  const scene = (answerer, times) => `সে ডাকল, [চুনি], শোনো।\n[${answerer}] বলল, কী?\n`.repeat(times);

  it('joins the one who keeps answering to it', () => expectGroups(`[আশা] এল।\n${scene('আশা', 4)}`, 'আশা = চুনি'));

  it.each([
    ['a few answers', scene('আশা', 3)],
    ['answers by several', scene('আশা', 4) + scene('মালতী', 4)],
    ['answers by the one who calls', `[আশা] বলল, [চুনি], শোনো।\n${scene('আশা', 4)}`],
  ])('joins nobody after %s', (_, text) => expect(entitiesIn(text).flatMap(({ aliases }) => aliases)).toEqual([]));
});

describe('a pet name', () => {
  const calls = (pet, full) => `[${full}] ঘরে এল।\nমা ডাকলেন, [${pet}], এদিকে আয়।\n[${full}] বলল, আসছি।`;

  it.each([
    ['পারু', 'পার্বতী'],
    ['বিনু', 'বিনয়ভূষণ'],
    ['দেবদা', 'দেবদাস'],
    ['ভুলো', 'ভোলানাথ'],
    ['হেম', 'হেমনলিনী'],
    ['মহিন', 'মহেন্দ্র'],
  ])('%s joins %s, who answers to it', (pet, full) => expectGroups(calls(pet, full), `${full} = ${pet}`));

  it('may be the usual name, as গোরা is', () => {
    expectGroups(`${calls('গৌরমোহনবাবু', 'গোরা')}\n[গোরা] বসল।`, 'গোরা = গৌরমোহনবাবু');
  });

  it.each([
    ['sound alone', '[রমা] এল। [রমেশ] গেল।'],
    ['an answer between two who are coordinated', `[রমা] ও [রমেশ] এল।\n${calls('রমা', 'রমেশ')}`],
    ['an answer between two who talk to each other', `[রমেশ] বলল, [রমা], শোনো।\n${calls('রমা', 'রমেশ')}`],
    ['an answer between two who speak in turns', `[রমা] বলল, যাই।\n[রমেশ] বলল, না।\n${calls('রমা', 'রমেশ')}`],
    ['one answer alone', calls('রমা', 'সতীশ')],
  ])('is not made by %s', (_, text) => expect(entitiesIn(text)).toHaveLength(2));

  it('goes to the one who answers, where two names could give it', () => {
    expectGroups(`[বিনোদিনী] এল।\n${calls('বিনু', 'বিনয়')}`, 'বিনয় = বিনু; বিনোদিনী');
  });
});

describe('the corrections of a project', () => {
  const TEXT = '[শেখ হাসিনা] এলেন। [হাসিনাকে] ডাকো। {ইসরায়েল} দূরে। {ইসরাইলের} খবর। [আকাশ] নীল। টুনির মা। টুনি এল।';

  it.each([
    [{}, 'শেখ হাসিনা = হাসিনা; ইসরায়েল = ইসরাইল; আকাশ'],
    [{ separate: ['হাসিনার'] }, 'ইসরায়েল = ইসরাইল; শেখ হাসিনা; হাসিনা; আকাশ'],
    [{ separate: ['শেখ হাসিনা'] }, 'ইসরায়েল = ইসরাইল; শেখ হাসিনা; হাসিনা; আকাশ'],
    [{ separate: ['ইসরাইল'] }, 'শেখ হাসিনা = হাসিনা; ইসরায়েল; ইসরাইল; আকাশ'],
    [{ separate: ['হাসীনা'] }, 'ইসরায়েল = ইসরাইল; শেখ হাসিনা; হাসিনা; আকাশ'],
    [{ ignore: ['আকাশে', 'ইসরাইল'] }, 'শেখ হাসিনা = হাসিনা'],
    [{ merge: { আকাশ: ['টুনি'] } }, 'আকাশ = টুনি; শেখ হাসিনা = হাসিনা; ইসরায়েল = ইসরাইল'],
    [{ merge: { নীলু: ['আকাশ'], নীলা: ['নীলু'] } }, 'শেখ হাসিনা = হাসিনা; ইসরায়েল = ইসরাইল; নীলা = আকাশ'],
    [{ merge: { আকাশ: ['টুনি'], টুনি: ['আকাশ'] } }, 'আকাশ = টুনি; শেখ হাসিনা = হাসিনা; ইসরায়েল = ইসরাইল'],
    [{ merge: { আকাশ: ['হাসিনা'] }, separate: ['হাসিনা'] }, 'আকাশ = হাসিনা; ইসরায়েল = ইসরাইল; শেখ হাসিনা'],
    [{ merge: { আকাশের: ['শেখ হাসিনা'] } }, 'আকাশ = শেখ হাসিনা = হাসিনা; ইসরায়েল = ইসরাইল'],
  ])('%j', (rules, groups) => expect(groupsIn(TEXT, rules)).toBe(groups));

  it('set the type of all the names of an entity, and mark a name that was missed', () => {
    const entities = entitiesIn(TEXT, { types: { হাসিনা: 'place', ইসরাইলে: 'organisation', টুনি: 'person' } });
    expect(entities.map(({ text, type, mentions }) => `${text} ${type} ${mentions.length}`)).toEqual([
      'শেখ হাসিনা place 2',
      'ইসরায়েল organisation 2',
      'টুনি person 2',
      'আকাশ person 1',
    ]);
  });

  it('give a longer name the place of a mention, but take no word out of one', () => {
    const text = '{পদ্মা} সেতুর টোল। <ঢাকা কলেজ> বন্ধ।';
    expect(groupsIn(text, { types: { 'পদ্মা সেতু': 'place', ঢাকা: 'place' } })).toBe('পদ্মা সেতু; ঢাকা কলেজ');
  });

  it('do not make a name of each use of a merged word', () => {
    const [{ mentions }] = entitiesIn('[আশা] এল। কোনো আশা নেই। [চুনি] গেল।', { merge: { আশা: ['চুনি'] } });
    expect(mentions).toHaveLength(2);
  });
});

it('gives each mention to one entity, and each name to one entity, whatever the text and the rules', () => {
  const NAMES = ['রহিম', 'রহিম খান', 'খান', 'ড. খান', 'করিম খানের', 'রহু', 'রহিমবাবু', 'রহীম', 'বিসিবি', 'ক্রিকেট বোর্ড'];
  const name = fc.constantFrom(...NAMES);
  const mention = fc.tuple(name, fc.constantFrom('[]', '[]', '{}', '<>')).map(([text, [a, b]]) => a + text + b);
  const gap = fc.constantFrom(' ও ', ', ', '।\n', ' বলল, ', ' ওরফে ', ' (', ') ', '!\n');
  const rules = fc.record({
    separate: fc.array(name, { maxLength: 2 }),
    merge: fc.dictionary(name, fc.array(name, { maxLength: 2 }), { maxKeys: 2 }),
  });
  const holds = fc.property(fc.array(fc.tuple(mention, gap), { maxLength: 14 }), rules, (parts, given) => {
    const entities = entitiesIn(parts.flat().join(''), given);
    const spans = entities.flatMap(({ mentions }) => mentions).sort(([a], [b]) => a - b);
    expect(spans.length).toBeGreaterThanOrEqual(parts.length);
    expect(spans.filter(([first], i) => i > 0 && first <= spans[i - 1][1])).toEqual([]);
    const texts = entities.flatMap(({ text, aliases }) => [text, ...aliases]);
    expect(new Set(texts).size).toBe(texts.length);
    const counts = entities.map(({ mentions }) => mentions.length);
    expect(counts).toEqual([...counts].sort((a, b) => b - a));
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});
