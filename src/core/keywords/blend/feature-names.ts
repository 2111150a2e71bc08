/** The features that the network weighs, in groups that a person can be told about. A model lists the same names. */
export const FEATURE_GROUPS = {
  tag: ['timesTagged', 'timesPresent', 'tagRate', 'isTag'],
  text: ['textLength', 'hasTitle', 'topFrequency'],
  frequency: ['frequency', 'relativeFrequency', 'minWordFrequency', 'maxWordFrequency', 'firstWordFrequency', 'tfidf'],
  graph: ['minPagerank', 'maxPagerank', 'meanPagerank'],
  position: [
    'isInTitle',
    'titleWordShare',
    'hasTitleWord',
    'opensTitle',
    'firstToken',
    'firstSentence',
    'isOnlyInTitle',
    'relativePosition',
    'spread',
    'isOnlyAtEnd',
  ],
  idf: ['meanIdf', 'maxIdf', 'minIdf', 'documentFrequency'],
  headlines: ['headlineFrequency', 'headlineRate'],
  name: [
    'personShare',
    'placeShare',
    'organisationShare',
    'cuttingShare',
    'nameFrequency',
    'meanPerson',
    'firstPerson',
    'lastPerson',
    'maxPlace',
    'lastPlace',
    'setOffShare',
    'endsInNamingWord',
    'isNamingWord',
  ],
  cohesion: [
    'isOneWord',
    'isTwoWords',
    'isFourWords',
    'shareOfRarestWord',
    'shareOfCommonestWord',
    'leftExtension',
    'rightExtension',
    'openLeftShare',
    'openRightShare',
    'freeFrequency',
    'nameLeftShare',
    'nameRightShare',
    'boundShare',
  ],
  grammar: [
    'lastNoun',
    'firstNoun',
    'isForeign',
    'isGuess',
    'hasInnerCase',
    'hasHyphen',
    'hasStopWord',
    'openingShare',
    'genitiveShare',
    'locativeShare',
    'markedShare',
    'beforeVerbShare',
    'afterNumberShare',
    'lemmaLength',
  ],
} as const;

export type FeatureGroup = keyof typeof FEATURE_GROUPS;
export type FeatureName = (typeof FEATURE_GROUPS)[FeatureGroup][number];

export const FEATURE_NAMES: readonly FeatureName[] = Object.values(FEATURE_GROUPS).flat();
export const FEATURE_COUNT: number = FEATURE_NAMES.length;

/** The place of each feature in a candidate's row. */
export const COLUMN = Object.fromEntries(FEATURE_NAMES.map((name, i) => [name, i])) as Readonly<
  Record<FeatureName, number>
>;
