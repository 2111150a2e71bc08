import { plainProse, type Prose } from './prose';

/** Reads the prose of a file. The prose of its previous version, if given, only saves time. */
export type ProseReader = (source: string, previous?: Prose) => Prose;

export interface ProseFormat {
  readonly extensions: readonly string[];
  readonly languageIds: readonly string[];
  /**
   * A format's parser is loaded on first use, so that plain text does not pay for it. A conversion asks for the whole
   * text, which includes the menus and the footer of a page.
   */
  load(extent?: 'whole'): Promise<ProseReader>;
}

const PLAIN_TEXT: ProseFormat = {
  extensions: ['.txt', '.bn', '.bangla'],
  languageIds: ['plaintext', 'bangla'],
  load: () => Promise.resolve((source) => plainProse(source)),
};

export const PROSE_FORMATS: readonly ProseFormat[] = [
  PLAIN_TEXT,
  {
    extensions: ['.md', '.markdown', '.mdx'],
    languageIds: ['markdown', 'mdx'],
    load: async () => (await import('./markdown')).readMarkdown,
  },
  {
    extensions: ['.html', '.htm', '.xhtml'],
    languageIds: ['html'],
    load: async (extent) => (await import('./html'))[extent ? 'readWholeHtml' : 'readHtml'],
  },
  {
    extensions: ['.srt', '.vtt'],
    languageIds: ['srt', 'vtt', 'subtitles'],
    load: async () => (await import('./subtitles')).readSubtitles,
  },
];

/** The format of a file by its name or else by the editor's language id. Anything unknown is plain text. */
export function proseFormatOf(path: string, languageId = ''): ProseFormat {
  const name = path.toLowerCase();
  const marked = PROSE_FORMATS.filter((format) => format !== PLAIN_TEXT);
  return (
    marked.find(({ extensions }) => extensions.some((extension) => name.endsWith(extension))) ??
    marked.find(({ languageIds }) => languageIds.includes(languageId)) ??
    PLAIN_TEXT
  );
}
