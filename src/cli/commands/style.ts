import { styleProfile } from '../../core/classify/style/profile';
import { perDocument } from '../per-document';

export const command = perDocument({
  description: 'Give the style profile of each document: lengths, vocabulary richness, register and function words',
  options: [],
  async result(analysis, _options, _document, engine) {
    await engine.load('register');
    return styleProfile(analysis);
  },
  layout: () => ({
    columns: [
      'words',
      'wordLength',
      'sentenceLength',
      'sentenceSpread',
      'lexicalVariety',
      'repetition',
      'functionShare',
      'register',
      'functionWords',
    ],
    rows: (profile) => [{ ...profile, functionWords: profile.functionWords.map(({ text }) => text).join(' ') }],
  }),
});
