/** The cells of each line of a model in `models/`, which quotes nothing. */
export function rowsOf(text: string): string[][] {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
}
