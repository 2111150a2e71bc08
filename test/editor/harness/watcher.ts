/** Changes on the disk that the editor is sure to notice. Its file watcher starts some time after the window. */
import { rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Workbench } from './workbench';

const PROBE = 'watcher-probe';
const PROBE_INTERVAL = 250;

const watching = new WeakSet<Workbench>();

export async function changeWatched(workbench: Workbench, name: string, change: () => void): Promise<void> {
  if (!watching.has(workbench)) {
    // Nothing tells when the watcher has started, except that it reports a change.
    const touch = (): void => writeFileSync(workbench.path(PROBE), String(Date.now()));
    const timer = setInterval(touch, PROBE_INTERVAL).unref();
    await untilReported(workbench, PROBE, touch).finally(() => clearInterval(timer));
    rmSync(workbench.path(PROBE));
    watching.add(workbench);
  }
  await untilReported(workbench, name, change);
}

/** The extension host keeps the promise between two calls. */
type Waiting = typeof globalThis & { reported?: Promise<void> };

async function untilReported(workbench: Workbench, name: string, change: () => void): Promise<void> {
  await workbench.evaluate(
    ({ workspace }, pattern) => {
      const watcher = workspace.createFileSystemWatcher(pattern);
      const events = [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete];
      (globalThis as Waiting).reported = new Promise((resolve) => events.forEach((event) => event(resolve))).then(
        () => void watcher.dispose(),
      );
    },
    `**/${basename(name)}`,
  );
  change();
  await workbench.evaluate(() => (globalThis as Waiting).reported);
}
