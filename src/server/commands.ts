/** The commands of `workspace/executeCommand`. Any editor may send them, so nothing about a request is taken on trust. */
import * as v from 'valibot';
import { ErrorCodes, ResponseError, type ExecuteCommandParams } from 'vscode-languageserver';

export const DOCUMENT_URI = v.pipe(v.string(), v.regex(/^[a-z][a-z\d+.-]+:./i, 'Expected the URI of a document'));

export class Commands {
  private readonly handlers = new Map<string, (args: unknown[]) => unknown>();

  get names(): string[] {
    return [...this.handlers.keys()];
  }

  /** Adds a command that takes one argument. */
  add<Argument>(name: string, schema: v.GenericSchema<Argument>, run: (argument: Argument) => unknown): void {
    this.handlers.set(name, (args) => {
      if (args.length !== 1) throw invalid(`${name} takes one argument.`);
      return run(checked(name, schema, args[0]));
    });
  }

  execute({ command, arguments: args }: ExecuteCommandParams): unknown {
    const handler = this.handlers.get(command);
    if (!handler) throw invalid(`Shobdo has no command "${command}". Its commands are: ${this.names.join(', ')}.`);
    return handler(Array.isArray(args) ? args : []);
  }
}

/** The argument of a command or a request, or else an error that names what is wrong with it. */
export function checked<Argument>(name: string, schema: v.GenericSchema<Argument>, argument: unknown): Argument {
  const { success, output, issues } = v.safeParse(schema, argument);
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw invalid(`${name} has a wrong ${field ? `"${field}"` : 'argument'}. ${issues[0].message}.`);
}

function invalid(message: string): ResponseError {
  return new ResponseError(ErrorCodes.InvalidParams, message);
}
