export { DEFAULT_RANKER, RANKER_NAMES, type RankerName } from '.';
