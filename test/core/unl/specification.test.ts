/** Each attribute and relation of UNL 2005 is said with its sense, or is reported. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { RELATIONS } from '../../../src/core/unl/relations';
import { block, problems, say } from './unl';

const names = (list) => list.split(/\s+/);
const LOGICAL = names('transitive symmetric identifiable disjointed');
/** Bangla grammar needs no mark for these on some words. */
const GRAMMATICAL = names(`present past future progress complete experience state custom generic def indef pl topic
  affirmative polite respect imperative passive ordinal will intention`);
const OTHERS = names(`begin continue end repeat just soon yet not contrast emphasis qfocus theme title confirmation
  exclamation humility interrogative invitation request vocative ability get-benefit give-benefit conclusion consequence
  sufficient consent dissent grant grant-not although discontented expectation wish insistence want need obligation
  obligation-not should unavoidable certain inevitable may possible probable rare unreal admire blame contempt regret
  surprised troublesome angle_bracket brace double_parenthesis double_quote parenthesis single_quote square_bracket`);

/** Each has a % where an attribute can stand. */
const PLACES = [
  'agt(eat.@entry%, he) obj(eat, rice)',
  'agt(eat.@entry, he%) obj(eat, rice)',
  'agt(eat.@entry, he) obj(eat, mango) mod(mango, red%)',
  'aoj(red.@entry%, mango)',
  'agt(go.@entry, he) pur(go, :01%) obj:01(eat.@entry, rice)',
  '[W] mango.@entry% [/W]',
];

describe('attributes', () => {
  it.each([...GRAMMATICAL, ...OTHERS])('knows @%s', (name) => {
    expect(problems(block(`agt(eat.@entry.@${name}, he)`)).join()).not.toContain('Unknown');
  });

  it.each(LOGICAL)('takes @%s as a fact about the concept, which no sentence says', (name) => {
    const body = `aoj(friend.@entry.@${name}, he) pos(friend, i)`;
    expect([say(body), problems(block(body))]).toEqual(['সে আমার বন্ধু।', []]);
  });

  it.each(OTHERS)('says @%s or reports it, wherever it stands', (name) => {
    for (const place of PLACES) {
      const body = place.replace('%', `.@${name}`);
      const isSaid = say(body) !== say(place.replace('%', ''));
      const reports = isSaid ? [] : [['warning', `@${name}`, expect.stringContaining('is not rendered')]];
      expect(problems(block(body)), body).toEqual(reports);
    }
  });

  it.each([
    ['@grant', 'you', 'তুমি যেতে পারো।'],
    ['@grant-not', 'you', 'তুমি যেতে পারবে না।'],
    ['@grant_not.@present', 'he', 'সে যেতে পারবে না।'],
    ['@grant-not.@past', 'i', 'আমি যেতে পারতাম না।'],
    ['@obligation-not', 'you', 'যেয়ো না।'],
    ['@obligation-not', 'i', 'আমি যেতে পারব না।'],
    ['@need.@not', 'he', 'তাকে যেতে হবে না।'],
    ['@unavoidable.@past', 'he', 'সে যেতে বাধ্য হয়েছিল।'],
    ['@inevitable.@past', 'he', 'সে নিশ্চয়ই গিয়েছিল।'],
    ['@may', 'he', 'সে যেতে পারে।'],
    ['@may.@not.@future', 'he', 'সে হয়তো যাবে না।'],
    ['@may.@past', 'he', 'সে হয়তো গিয়েছিল।'],
    ['@want', 'he', 'সে যেতে চায়।'],
    ['@wish', 'i', 'আমি যেতে চাই।'],
    ['@wish.@not', 'he', 'সে যদি না যেত!'],
    ['@wish.@ability', 'i', 'আমি যদি যেতে পারতাম!'],
    ['@will.@present', 'i', 'আমি যাব।'],
    ['@insistence.@future', 'he', 'সে যেভাবেই হোক যাবে।'],
    ['@expectation.@future', 'he', 'আশা করা যায় সে যাবে।'],
    ['@consequence.@past', 'he', 'ফলে সে গিয়েছিল।'],
    ['@regret.@past', 'he', 'দুর্ভাগ্যবশত সে গিয়েছিল।'],
    ['@state', 'he', 'সে গেছে।'],
    ['@invitation', 'you', 'চলো যাই।'],
    ['@imperative', 'Rahim(iof>person).@vocative', 'রহিম, যাও।'],
    ['@future', 'i.@emphasis', 'আমিই যাব।'],
    ['@future.@parenthesis', 'i', '(আমি যাব।)'],
  ])('says %s of %s', (attributes, subject, said) => {
    const body = `agt(go.@entry.${attributes}, ${subject})`;
    expect([say(body), problems(block(body))]).toEqual([said, []]);
  });
});

describe('senses', () => {
  it.each([
    ['agt(eat.@entry, i) obj(eat, fish.@contrast) and(fish, rice.@not)', 'আমি ভাত নয়, বরং মাছ খাই।'],
    ['aoj(red.@entry.@not, book) and(red, blue)', 'বই নীল, লাল নয়।'],
    ['agt(buy.@entry, i) obj(buy, book) mod(book, red.@not)', 'আমি লাল নয় এমন বই কিনি।'],
    ['agt(run.@entry, i) man(run, fast.@not)', 'আমি দ্রুত দৌড়াই না।'],
    ['agt(come.@entry, boy.@pl) qua(boy, all.@not)', 'সব ছেলে আসে না।'],
    ['agt(come.@entry.@not, nobody)', 'কেউ আসে না।'],
    ['[W] nobody.@entry [/W]', 'কেউ নয়।'],
    ['[W] :01.@entry.@not [/W] agt:01(sing.@entry, he) or:01(sing, dance)', 'সে নাচে না এবং গান গায় না।'],
    ['agt(eat.@entry, i) obj(eat, :01) or(:01, fish) and:01(rice.@entry, egg)', 'আমি মাছ বা ডিম ও ভাত খাই।'],
    ['agt(go.@entry, i) and(go, sick.@although) aoj(sick, i)', 'আমি অসুস্থ কিন্তু যাই।'],
    ['agt(say.@entry.@past, he) obj(say, :01.@double_quote) agt:01(go.@entry.@future, i)', 'সে বলেছিল “আমি যাব”।'],
    [
      'agt(know.@entry.@not, i) obj(know, :01.@interrogative) agt:01(go.@entry.@future, he)',
      'আমি জানি না সে যাবে কি না।',
    ],
    ['agt(work.@entry, i) tim(work, :01) fmt:01(monday.@entry, friday)', 'আমি সোমবার থেকে শুক্রবার পর্যন্ত কাজ করি।'],
    ['obj(change.@entry.@complete, colour.@def) src(change, red) gol(change, green)', 'রংটি লাল থেকে সবুজে বদলে গেছে।'],
    ['agt(work.@entry, i) ben(work, poor)', 'আমি গরিবের জন্য কাজ করি।'],
    ['to(letter.@entry, you)', 'তোমার উদ্দেশে চিঠি।'],
    ['frm(letter.@entry, you)', 'তোমার কাছ থেকে আসা চিঠি।'],
    ['frm(train.@entry, Dhaka)', 'ঢাকা থেকে আসা ট্রেন।'],
    ['int(teacher.@entry, farmer)', 'কৃষক এবং একই সঙ্গে শিক্ষক।'],
    ['agt(come.@entry, teacher) equ(teacher, friend.@parenthesis)', 'শিক্ষক (বন্ধু) আসেন।'],
    ['shd(river.@entry.@title, :01) mod:01(book.@entry, 2)', 'বই ২: নদী'],
    ['aoj(tall.@entry, he) man(tall, as) bas(as, i)', 'সে আমার মতো লম্বা।'],
    ['agt(go.@entry, i) plc(go, :01) agt:01(live.@entry, he)', 'যেখানে সে থাকে সেখানে আমি যাই।'],
    ['agt(go.@entry.@past, i) seq(cry.@past, go) agt(cry, he)', 'আমি গিয়েছিলাম তারপর সে কেঁদেছিল।'],
  ])('says %s', (body, said) => expect([say(body), problems(block(body))]).toEqual([said, []]));

  it.each([...RELATIONS.keys()])('keeps the word under %s, below a verb and below a noun', (label) => {
    expect(say(`agt(go.@entry, i) ${label}(go, xa(icl>thing))`)).toContain('xa');
    expect(say(`${label}(book.@entry, xa(icl>thing))`)).toContain('xa');
  });

  it.each(['bench/unl/development.unl', 'bench/unl/held-out.unl', 'samples/sentences.unl'])(
    'finds nothing to report in %s',
    (path) => expect(problems(readFileSync(path, 'utf8'))).toEqual([]),
  );

  it('says where it stops checking the attributes of a very long sentence', () => {
    const places = Array.from({ length: 300 }, (_, i) => `plc(eat, house:${i + 1}.@blame)`);
    expect(problems(block(`agt(eat.@entry, i)\n${places.join('\n')}`)).at(-1)[2]).toContain('too many attributes');
  });
});
