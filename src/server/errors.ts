/** Words an error for the user of an editor. */
import { LSPErrorCodes, ResponseError, type Connection } from 'vscode-languageserver';
import { describeFailure, failureOf, type Advice, type Failure } from '../core/errors';

const CONVERT = 'open it and run “Shobdo: Convert from Bijoy”.';
const ADVICE: Advice = {
  binary: () => 'If it is text, save it as UTF-8.',
  'wrong-encoding': () => `Save it as UTF-8. If it is Bijoy text, ${CONVERT}`,
  bijoy: () => `To convert it, ${CONVERT}`,
  'missing-column': ({ field }) => (field ? `Call that column “${field}”.` : ''),
};

export function describe(failure: Failure): string {
  const { message, data } = failure;
  // Without a file's name before it, the cause opens the sentence.
  const cause = data.path ? message : message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
  return describeFailure({ ...failure, message: cause }, ADVICE);
}

function asResponse(error: unknown): unknown {
  if (error instanceof ResponseError) return error;
  const failure = failureOf(error);
  const code = failure.code === 'cancelled' ? LSPErrorCodes.RequestCancelled : LSPErrorCodes.RequestFailed;
  return new ResponseError(code, describe(failure), { code: failure.code, ...failure.data });
}

type Handler = (...args: unknown[]) => unknown;

/** A connection on which a command that fails answers with a message fit to show, and with the error's code as data. */
export function withErrorResponses(connection: Connection): Connection {
  const names = ['onRequest', 'onExecuteCommand', 'onPrepareRename', 'onRenameRequest'] as const;
  const wrapped = names.map((name) => {
    const register: Handler = (...args) => {
      const handle = args.pop() as Handler;
      return (connection[name] as Handler)(...args, async (...params: unknown[]) => {
        try {
          return await handle(...params);
        } catch (error) {
          throw asResponse(error);
        }
      });
    };
    return [name, register] as const;
  });
  return { ...connection, ...Object.fromEntries(wrapped) };
}
