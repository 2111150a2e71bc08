/** What a thread of the command line can do. */
import type { TaskContext } from '../host/threads';
import type { DIGEST_TASKS } from '../io/corpus/digests';
import { COMMANDS } from './commands';
import type { DocumentCommand, Job, PrintTasks } from './per-document';

/** A run has one command, so a thread prepares one job. */
let job: Promise<Job> | undefined;

export const TASKS: PrintTasks & typeof DIGEST_TASKS = {
  async print({ name, options, batch }, { engine }: TaskContext) {
    job ??= COMMANDS[name]().then(({ command }) => (command as DocumentCommand).prepare(options, engine));
    return (await job).print(batch);
  },
  digest: async (...args) => (await import('../io/corpus/digests')).DIGEST_TASKS.digest(...args),
};
