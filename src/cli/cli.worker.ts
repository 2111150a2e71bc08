/** A thread of the command line. */
import { parentPort } from 'node:worker_threads';
import { connectTo } from '../host/node';
import { serveTasks } from '../host/threads';
import { host } from './host';
import { TASKS } from './tasks';

serveTasks(await connectTo(parentPort!), host, TASKS);
