/** The process that the extension starts. Its command line names the transport. */
import { createConnection } from 'vscode-languageserver/node';
import { startNodeServer } from './node';

startNodeServer(createConnection());
