/** The process that the extension starts. Its command line names the transport. */
import { createConnection } from 'vscode-languageserver/node';
import { keepHeapSmall } from './heap';
import { startServer } from './server';

keepHeapSmall();
startServer(createConnection());
