/** A thread of the server's process. */
import { parentPort } from 'node:worker_threads';
import { connectTo, nodeHost } from '../host/node';
import { nodeFiles } from '../host/node-files';
import { withRemoteFiles } from '../host/remote';
import { serveTasks } from '../host/threads';
import { TASKS } from './tasks';

const parent = await connectTo(parentPort!);
serveTasks(parent, nodeHost('server.worker.js', withRemoteFiles(nodeFiles, parent)), TASKS);
