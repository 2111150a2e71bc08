/** A bundle cannot give the names of a CommonJS library to `import()`, but it can give those of this module. */
export { createMessageConnection, PortMessageReader, PortMessageWriter } from 'vscode-jsonrpc/node';
