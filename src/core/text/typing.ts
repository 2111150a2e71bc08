/** Some letters have two encodings that look the same. New text follows the one that its file uses. */

/** Each habit has its letters as Unicode's NFC writes them, and in the other way. */
const HABITS = [
  ['\u09AF\u09BC \u09A1\u09BC \u09A2\u09BC', '\u09DF \u09DC \u09DD'],
  ['\u09CB \u09CC', '\u09C7\u09BE \u09C7\u09D7'],
].map((ways) => {
  const [normal, other] = ways.map((letters) => letters.split(' '));
  return { normal, other, pattern: new RegExp([...normal, ...other].join('|'), 'g') };
});

/** So many letters show a file's habit. */
const SAMPLE = 1000;

/** Above zero if a text mostly types the letters of a habit in the other way, and zero if it has none of them. */
function leadOfOther(text: string, { other, pattern }: (typeof HABITS)[number]): number {
  let [lead, count] = [0, 0];
  for (const [letter] of text.matchAll(pattern)) {
    lead += other.includes(letter) ? 1 : -1;
    if (++count === SAMPLE) break;
  }
  return lead;
}

/** Types a text as the one that it replaces was typed or, where that does not tell, as its file is. */
export type Typist = (text: string, replaced?: string) => string;

export function typistOf(file: string): Typist {
  const leads: number[] = [];
  return (text, replaced = '') =>
    HABITS.reduce((typed, habit, i) => {
      if (typed.search(habit.pattern) < 0) return typed;
      const { normal, other } = habit;
      const isOther = (leadOfOther(replaced, habit) || (leads[i] ??= leadOfOther(file, habit))) > 0;
      const [from, to] = isOther ? [normal, other] : [other, normal];
      return typed.replace(habit.pattern, (letter) => to[from.indexOf(letter)] ?? letter);
    }, text);
}
