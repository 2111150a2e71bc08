import { Option } from 'commander';
import { DEFAULT_RANKER, RANKER_NAMES } from '../core/keywords/rankers/names';

export const RANKER_OPTION = new Option('-r, --ranker <name>', 'how to rank')
  .choices(RANKER_NAMES)
  .default(DEFAULT_RANKER);

export const NOT_CONVERGED = 'The ranking did not converge, so these scores are from its last step.';
