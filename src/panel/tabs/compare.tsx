import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Comparison } from '../../protocol/panel';
import { BarChart, Matrix } from '../pieces/charts';
import { Choice } from '../pieces/input';
import { moveFocus } from '../pieces/keyboard';
import { NoKeywords, Waiting } from '../pieces/notice';
import { choose, shown, stored, term } from '../state';
import { useQuery } from '../use-query';

const TOPS = [5, 10, 20, 50];

const rankers = stored<string[] | undefined>('compare.rankers', undefined);
const top = stored('compare.top', 10);
/** What the user typed as gold keywords, by document. */
const golds = stored<Record<string, string>>('compare.gold', {});

export function CompareTab(): JSX.Element {
  const { uri } = shown.value!;
  const typed = golds.value[uri] ?? '';
  const gold = typed.split(/[,;|।\t\n]/).flatMap((keyword) => keyword.trim() || []);
  const comparison = useQuery('compare', { rankers: rankers.value, top: top.value, gold });
  if (!comparison.value) return <Waiting on={comparison} />;
  const { available, goldCount, goldInText, lists } = comparison.value;
  if (lists.every(({ keywords }) => keywords.length === 0)) return <NoKeywords />;

  const picked = rankers.value ?? lists.map(({ ranker }) => ranker);
  const toggle = (name: string): void => {
    const others = picked.filter((other) => other !== name);
    if (others.length > 0) rankers.value = picked.includes(name) ? others : [...others, name];
  };
  const names = lists.map(({ ranker }) => ranker);
  const texts = lists.map(({ keywords }) => keywords.map(({ text }) => text));
  const scores = lists.flatMap(({ ranker, accuracy }) =>
    accuracy ? { name: ranker, values: [accuracy.precision, accuracy.recall, accuracy.f1] } : [],
  );
  return (
    <div class="page">
      <div class="chips" role="group" aria-label="Rankers" onKeyDown={(event) => moveFocus(event, 'button', 'any')}>
        {available.map(({ name, description }, i) => (
          <button
            title={description}
            aria-pressed={picked.includes(name)}
            tabIndex={i ? -1 : 0}
            onClick={() => toggle(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <h2>
        Side by side
        <Choice
          label="Length of the lists"
          value={String(top.value)}
          options={TOPS.map((count) => [String(count), `Top ${count}`])}
          onChange={(count) => (top.value = Number(count))}
        />
      </h2>
      <Lists lists={lists} />
      <div class="columns">
        <section>
          <h2>Overlap</h2>
          <p class="faint">How many keywords each two lists share.</p>
          <div class="wide">
            <Matrix
              label="Overlap"
              names={names}
              counts={texts.map((a) => texts.map((b) => a.filter((text) => b.includes(text)).length))}
            />
          </div>
        </section>
        <section>
          <h2>Against gold keywords</h2>
          <p class="faint">Type the right keywords, with commas between them, to score each list.</p>
          <textarea
            lang="bn"
            rows={2}
            aria-label="Gold keywords"
            value={typed}
            onInput={({ currentTarget }) => (golds.value = { ...golds.value, [uri]: currentTarget.value })}
          />
          {goldInText < goldCount && (
            <p class="faint">
              In the text: {goldInText} of {goldCount}. Only those count, since no ranker can find the others.
            </p>
          )}
          {scores.length > 0 && <BarChart label="Accuracy" series={['Precision', 'Recall', 'F1']} groups={scores} />}
        </section>
      </div>
    </div>
  );
}

/** The word under the pointer lights up in every list. */
function Lists({ lists }: Pick<Comparison, 'lists'>): JSX.Element {
  const [hovered, setHovered] = useState('');
  return (
    <div class="lists" onMouseLeave={() => setHovered('')}>
      {lists.map(({ ranker, keywords, converged }) => (
        <section key={ranker} aria-label={ranker}>
          <h3>{ranker}</h3>
          <ol lang="bn" onKeyDown={(event) => moveFocus(event, 'button', 'down')}>
            {keywords.map(({ text, isGold }, i) => (
              <li>
                <button
                  title={text}
                  tabIndex={i ? -1 : 0}
                  aria-pressed={text === term.value}
                  data-hover={text === hovered}
                  onMouseEnter={() => setHovered(text)}
                  onClick={() => choose(text)}
                >
                  {isGold && <span class="gold">✓ </span>}
                  {text}
                </button>
              </li>
            ))}
          </ol>
          {!converged && <p class="warning">Ran out of steps</p>}
        </section>
      ))}
    </div>
  );
}
