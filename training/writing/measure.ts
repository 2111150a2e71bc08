/**
 * Prints the figures of `docs/writing.md`, and then all that the default rules flag in news that no model was
 * counted on. Which of those flags are false has to be found by reading them.
 */
import { applyEdits } from '../../src/core/text/edit';
import { problemsOf } from '../../src/core/writing/checks';
import { registerOf } from '../../src/core/writing/register';
import { readRows, Tally, type TextRow } from '../data';
import { DAMAGED_SOURCE } from '../general-corpus';
import { engine } from './corpus';

/** The rules were tuned on all but the last, of which `untouched` picks the stories that were never looked at. */
const NEWS = ['keywords/prothomalo.jsonl', 'keywords/amardesh.jsonl', 'labels/news-desk.jsonl'];
const untouched = (rows: TextRow[]): TextRow[] =>
  rows.filter(({ source }) => source === DAMAGED_SOURCE).filter((_, i) => i >= 3000 && i % 6 === 2);
const PASSAGE = 10;
const CONTEXT = 25;

type Pair = TextRow & { pair: string };

function report(name: string, results: readonly boolean[]): void {
  const right = results.filter(Boolean).length;
  console.log(`${name}: ${right} of ${results.length} (${((100 * right) / results.length).toFixed(1)}%)`);
}

/** Whether the first fix of some problem puts the right word in place of a wrong one. */
function isFixed({ text, pair }: Pair): boolean {
  const wordsOf = (sentence: string): string[] => sentence.normalize().trim().split(/\s+/);
  const [wrong, right] = [text, pair].map(wordsOf);
  return problemsOf(engine.analyse(text)).some(({ range, fixes: [fix] }) => {
    const fixed = wordsOf(applyEdits(text, fix ? [{ range, text: fix }] : []));
    return fixed.some((word, i) => word !== wrong[i] && word === right[i]);
  });
}

report('Misspellings', readRows<Pair>('writing/misspellings.jsonl').map(isFixed));
report('Real-word errors', readRows<Pair>('writing/real-word-errors.jsonl').map(isFixed));

const sentences = readRows<TextRow & { label: string; group: string }>('writing/register.jsonl');
const passages: boolean[] = [];
for (const work of new Set(sentences.map(({ group }) => group))) {
  const rows = sentences.filter(({ group }) => group === work);
  for (let from = 0; from + PASSAGE <= rows.length; from += PASSAGE) {
    const text = rows
      .slice(from, from + PASSAGE)
      .map((row) => row.text)
      .join(' ');
    passages.push(registerOf(engine.analyse(text)) === rows[0].label);
  }
}
report('Register', passages);

const unmarked = readRows('labels/questions-unlabelled.jsonl').map(({ text }) => text.replace(/\s*\?\s*$/, '।'));
report(
  'Questions',
  unmarked.map((text) => problemsOf(engine.analyse(text)).some(({ rule }) => rule === 'question-mark')),
);

for (const name of NEWS) {
  const counts = new Tally<string>();
  const flags = new Map<string, { count: number; context: string }>();
  for (const { text } of name.startsWith('labels') ? untouched(readRows(name)) : readRows(name)) {
    const analysis = engine.analyse(text);
    counts.add('words', analysis.tokens.count);
    for (const {
      rule,
      severity,
      range: [start, end],
      fixes,
    } of problemsOf(analysis)) {
      counts.add(rule);
      if (severity === 'hint') continue;
      const flag = `${rule}\t${text.slice(start, end)} → ${fixes[0] ?? ''}${rule === 'question-mark' ? ` ${start}` : ''}`;
      const context = text
        .slice(Math.max(0, start - CONTEXT * (rule === 'question-mark' ? 4 : 1)), end + CONTEXT)
        .replace(/\s+/g, ' ');
      flags.set(flag, { count: (flags.get(flag)?.count ?? 0) + 1, context });
    }
  }
  console.log(`\n${name}: ${Array.from(counts, (entry) => entry.join(' ')).join(', ')}`);
  for (const [flag, { count, context }] of [...flags].sort()) console.log(`${count}\t${flag}\t${context}`);
}
