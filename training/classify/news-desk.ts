/** Trains `news-desk` on stories, with headlines as extra texts: they hold most of what is known of the small desks. */
import { RECIPES } from '../../src/core/classify/recipes';
import { train } from '../../src/core/classify/train';
import { readRows, Tally } from '../data';
import { accuracyOf, exampleOf, extraOf, printScores, save, type LabelledRow } from './shared';

/** Half of all headlines are national, and more of those add nothing. */
const MAX_HEADLINES_PER_DESK = 8000;
const HELD_OUT = ['banglatribune.com', 'dhakapost.com'];
const recipe = { ...RECIPES.topic, cost: 0.4 };

const rows = readRows<LabelledRow>('labels/news-desk.jsonl');
const stories = rows.map(exampleOf);
const titles = new Set(rows.map(({ title }) => title?.normalize().trim()));
const taken = new Tally<string>();
const headlines = readRows<LabelledRow>('labels/news-headlines.jsonl')
  .filter(({ text, label }) => {
    taken.add(label);
    return taken.of(label) <= MAX_HEADLINES_PER_DESK && !titles.has(text.normalize().trim());
  })
  .map(extraOf);

const others = stories.filter((_, i) => !HELD_OUT.includes(rows[i].source!));
const trial = train([...others, ...headlines], { recipe, folds: 3 }).model;
for (const source of HELD_OUT) {
  console.log(
    `Held-out publisher ${source}: ${accuracyOf(
      trial,
      stories.filter((_, i) => rows[i].source === source),
    )}`,
  );
}

const { model, report } = train([...stories, ...headlines], { recipe, folds: 5 });
printScores(report);
save('news-desk', model);
