import { Option } from 'commander';
import { DEFAULT_RANKER, RANKER_NAMES } from '../core/keywords/rankers';
import { orProject } from './options';

export const RANKER_OPTION = new Option('-r, --ranker <name>', `how to rank ${orProject(DEFAULT_RANKER)}`).choices(
  RANKER_NAMES,
);

export const NOT_CONVERGED = 'The ranking did not converge, so these scores are from its last step.';
