import { applyEdits } from '../../../src/core/text/edit';
import { plainProse } from '../../../src/core/text/prose/prose';
import { problemsOf } from '../../../src/core/writing/checks';
import { ProseEditor } from '../../../src/core/writing/edits';
import { DEFAULT_WRITING_RULES } from '../../../src/core/writing/rules';
import { engine } from '../../engine';

export const problems = (text, rules = {}, read = plainProse) =>
  problemsOf(engine.analyse(read(text), { writing: { ...DEFAULT_WRITING_RULES, ...rules } }), text);

/** Each problem as `rule: text → first fix`. */
export const found = (text, rules = {}, read = undefined) =>
  problems(text, rules, read).map(({ rule, range, fixes }) => `${rule}: ${text.slice(...range)} → ${fixes[0] ?? ''}`);

/** A file after the changes that a command wants in its analysis. */
export function rewritten(text, read, changesOf, options = {}) {
  const analysis = engine.analyse(read(text), options);
  return applyEdits(text, new ProseEditor(text, analysis.prose).edits(changesOf(analysis)));
}
