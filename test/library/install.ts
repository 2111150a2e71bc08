import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new project outside the checkout, which has installed what `npm pack` makes of the build. The caller removes it. */
export function installPackage() {
  const project = realpathSync.native(mkdtempSync(join(tmpdir(), 'shobdo-')));
  const copy = join(project, 'copy');
  mkdirSync(copy);
  for (const name of ['dist', 'models', '.npmignore']) cpSync(name, join(copy, name), { recursive: true });
  // npm runs `prepare` whatever it is told, and a new build would take `dist/` away from the other tests.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  const npm = (command) => execSync(`npm ${command} --loglevel=error`, { cwd: project, encoding: 'utf8' }).trim();
  npm(`install --offline --no-audit ./${npm('pack ./copy')}`);
  return project;
}
