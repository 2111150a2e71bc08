import { keywordsOf } from '../src/core/keywords/keywords';
import { sourceEngine } from '../training/data';

export const engine = sourceEngine();

/** The labels of a text's keywords, best first. */
export const keywords = (text, { ranker = undefined, top = 10, ...options } = {}) =>
  keywordsOf(engine.analyse(text, options), ranker, top).keywords.map((keyword) => keyword.text);
