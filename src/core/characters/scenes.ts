/**
 * Cuts a story into scenes. In dialogue each speaker has a paragraph, so two people who talk to each other may never
 * share one. A scene joins paragraphs until it is long enough to hold both.
 */
import { derived } from '../analysis';
import type { Span } from '../text/range';
import { chapterStarts } from './chapters';
import { paragraphsOf } from './paragraphs';

/** In words. A text that is too short for `MIN_SCENES` of these gets shorter scenes, down to `MIN_SCENE_LENGTH`. */
const SCENE_LENGTH = 150;
const MIN_SCENES = 20;
const MIN_SCENE_LENGTH = 30;
/** A scene that is this many times as long ends with its sentence, so that a text without paragraphs has scenes too. */
const MAX_OVERRUN = 3;

/** They follow each other without a gap, and none runs into another chapter. */
export const scenesOf = derived((analysis): readonly Span[] => {
  const { count } = analysis.tokens;
  const minLength = Math.max(MIN_SCENE_LENGTH, Math.min(SCENE_LENGTH, count / MIN_SCENES));
  const paragraphStarts = new Set(paragraphsOf(analysis).map(([first]) => first));
  const chapterEnds = [...chapterStarts(analysis).slice(1), count];
  const scenes: Span[] = [];
  let [first, chapter] = [0, 0];
  for (const next of analysis.sentences.firstTokens.slice(1)) {
    const rest = chapterEnds[chapter] - next;
    const isLongEnough = next - first >= minLength * (paragraphStarts.has(next) ? 1 : MAX_OVERRUN);
    // The last few lines of a chapter belong to the scene before them.
    if (rest > 0 && !(isLongEnough && rest >= minLength / 2)) continue;
    scenes.push([first, next - 1]);
    first = next;
    if (rest === 0) chapter++;
  }
  return scenes;
});
