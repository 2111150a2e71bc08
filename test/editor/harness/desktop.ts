/** Desktop VS Code, downloaded by @vscode/test-electron. On Linux it needs a display, such as `xvfb-run`'s. */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { downloadAndUnzipVSCode, runVSCodeCommand } from '@vscode/test-electron';
import { _electron as electron } from 'playwright-core';
import { profileArguments, VERSIONS, VIRTUAL_FOLDER, type Host } from './host';

const DOWNLOAD = { version: VERSIONS.vscode, cachePath: resolve('.cache/vscode') };

export const desktop: Host = {
  async fetch() {
    await downloadAndUnzipVSCode(DOWNLOAD);
  },

  async install(vsix, home, extensions) {
    // On Windows the library hands the arguments to a shell as they are, and a path may have spaces.
    const quoted = (path: string): string => (process.platform === 'win32' ? `"${path}"` : path);
    const profile = profileArguments(quoted(home), quoted(extensions));
    await runVSCodeCommand([...profile, '--install-extension', quoted(vsix)], DOWNLOAD);
  },

  async launch({ home, extensions, folder, env, trusted, webgl, viewport, scale }) {
    const application = await electron.launch({
      executablePath: await downloadAndUnzipVSCode(DOWNLOAD),
      env: env as Record<string, string>,
      args: [
        ...profileArguments(home, extensions),
        ...['--no-sandbox', '--disable-gpu-sandbox', '--disable-updates', '--skip-welcome', '--skip-release-notes'],
        // The system's keychain would ask for a password.
        '--use-inmemory-secretstorage',
        `--force-device-scale-factor=${scale}`,
        ...(trusted ? ['--disable-workspace-trust'] : []),
        webgl ? '--enable-unsafe-swiftshader' : '--disable-3d-apis',
        // VS Code would take a bare path for the value of the switch before it, which it does not know.
        `--folder-uri=${folder === VIRTUAL_FOLDER ? folder : pathToFileURL(folder).href}`,
      ],
    });
    const page = await application.firstWindow();
    await page.setViewportSize(viewport);
    // Quitting in the usual way would stop to ask about unsaved files.
    const close = async (): Promise<void> => {
      const closed = application.waitForEvent('close');
      await application.evaluate(({ app }) => void setTimeout(() => app.exit()));
      await closed;
    };
    return { page, close };
  },
};
