import * as vscode from 'vscode';

/** The panel's page. It holds nothing from any document, runs only our script and can reach only our own files. */
export function page(webview: vscode.Webview, folder: vscode.Uri): string {
  const nonce = crypto.randomUUID();
  const address = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}'`,
    `connect-src ${webview.cspSource}`,
    'worker-src blob:',
    'font-src data:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Shobdo</title>
    <link rel="stylesheet" nonce="${nonce}" href="${address('main.css')}">
  </head>
  <body>
    <div id="panel"></div>
    <script nonce="${nonce}" src="${address('main.js')}"></script>
  </body>
</html>`;
}
