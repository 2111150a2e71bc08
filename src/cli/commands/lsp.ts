import { Option } from 'commander';
import { createConnection } from 'vscode-languageserver/node';
import { startNodeServer } from '../../server/node';
import type { Command } from '../command';

export const command: Command = {
  description: 'Run the language server for any LSP editor',
  takesPaths: false,
  options: [
    new Option('--stdio', 'talk over standard input and output, which is the default'),
    // The protocol's library reads this one from the command line itself.
    new Option('--clientProcessId <id>', 'end when this process does'),
  ],
  run() {
    startNodeServer(createConnection(process.stdin, process.stdout));
  },
};
