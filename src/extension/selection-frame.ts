import * as vscode from 'vscode';

/**
 * Frames the selection that Shobdo has made, until it moves. The editor draws a selection faintly while the focus is in
 * the panel or a view, and that is where the user clicked.
 */
export class SelectionFrame implements vscode.Disposable {
  private readonly type = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('editor.findMatchHighlightBackground'),
    outline: '2px solid',
    outlineColor: new vscode.ThemeColor('editor.foreground'),
    borderRadius: '2px',
    overviewRulerColor: new vscode.ThemeColor('editorOverviewRuler.findMatchForeground'),
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  private framed?: { editor: vscode.TextEditor; range: vscode.Range };
  private readonly listener = vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
    if (textEditor === this.framed?.editor && !textEditor.selection.isEqual(this.framed.range)) this.clear();
  });

  show(editor: vscode.TextEditor, range: vscode.Range): void {
    this.clear();
    if (range.isEmpty) return;
    this.framed = { editor, range };
    editor.setDecorations(this.type, [range]);
  }

  dispose(): void {
    this.type.dispose();
    this.listener.dispose();
  }

  private clear(): void {
    this.framed?.editor.setDecorations(this.type, []);
    this.framed = undefined;
  }
}
