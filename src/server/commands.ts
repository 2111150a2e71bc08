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
      const { success, output, issues } = v.safeParse(schema, args[0]);
      if (success) return run(output);
      const field = v.getDotPath(issues[0]);
      throw invalid(`${name} has a wrong ${field ? `"${field}"` : 'argument'}. ${issues[0].message}.`);
    });
  }

  execute({ command, arguments: args }: ExecuteCommandParams): unknown {
    const handler = this.handlers.get(command);
    if (!handler) throw invalid(`Shobdo has no command "${command}". Its commands are: ${this.names.join(', ')}.`);
    return handler(Array.isArray(args) ? args : []);
  }
}

function invalid(message: string): ResponseError {
  return new ResponseError(ErrorCodes.InvalidParams, message);
}
