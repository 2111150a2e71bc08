/** The readers of files end their messages with advice for the command line. An editor has no flags, so it gets its own. */

const ADVICE: readonly (readonly [flag: RegExp, advice: string])[] = [
  [/.* --(\w+)-column\b.*/, 'Call that column “$1”.'],
  [/.* --from bijoy\b.*/, 'If it is Bijoy text, open it and run “Shobdo: Convert from Bijoy”.'],
  [/.* --encoding\b.*/, 'If it is text, save it as UTF-8.'],
];

export function withEditorAdvice(message: string): string {
  const [cause, ...rest] = message.split(/(?<=\.) /);
  const reworded = rest.map((sentence) =>
    ADVICE.reduce((text, [flag, advice]) => text.replace(flag, advice), sentence),
  );
  return [cause, ...reworded].join(' ');
}
