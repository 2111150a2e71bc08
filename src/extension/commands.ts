import * as vscode from 'vscode';

/** Notifications turn `[text](command:…)` into a link, and a message may quote the user's files. */
export const withoutLinks = (message: string): string => message.replaceAll('](', ']\u2060(');

/** The status bar and quick picks turn `$(name)` into an icon. */
export const withoutIcons = (text: string): string => text.replaceAll('$(', () => '\\$(');

export function warn(message: string): void {
  void vscode.window.showWarningMessage(withoutLinks(message));
}

/** Runs a task for the user, who is told if it fails or is refused. */
export async function attempt(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    warn((error as Error).message);
  }
}

export function command<Args extends unknown[]>(name: string, run: (...args: Args) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(`shobdo.${name}`, (...args: Args) => attempt(() => run(...args)));
}

/** Sets a key for the `when` clauses in `package.json`. */
export function setContext(key: string, value: boolean): void {
  void vscode.commands.executeCommand('setContext', `shobdo.${key}`, value);
}

/** Confirms what a command did, without getting in the way. */
export function tell(message: string): void {
  vscode.window.setStatusBarMessage(withoutIcons(message), 4000);
}
