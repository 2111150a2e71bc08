import { expect, it } from 'vitest';
import { sourceEngine } from '../../training/data';

const numbers = (from, count) => Array.from({ length: count }, (_, n) => from + n).join(' ');

it('a text with very many forms keeps them while others are read, until those have as many', () => {
  const engine = sourceEngine();
  const { vocabulary } = engine.analyse(numbers(0, 160_000));
  expect(engine.analyse('নদী').vocabulary === vocabulary).toBe(true);
  for (const from of [200_000, 300_000]) engine.analyse(numbers(from, 80_000));
  engine.analyse('নদীর পানি');
  expect(engine.formCount).toBe(2);
});
