/** Builds the package when npm installs or packs it. This is plain JavaScript, as the tools may not be there yet. */
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { env } from 'node:process';

const run = (command) => execSync(command, { stdio: 'inherit' });

// For `npm install -g git+URL`, npm runs a second install in a temporary clone, which inherits `--global`. So it fetches
// no tools, and it puts a link to the clone where the first install is about to unpack the package.
if (env.npm_config_global === 'true' || env.npm_config_location === 'global') {
  if (!existsSync('node_modules')) run('npm ci --global=false --location=project --include=dev --ignore-scripts');
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'shobdo');
  const isTemporaryClone = '_PACOTE_NO_PREPARE_' in env;
  if (isTemporaryClone && existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
run('npm run build');
