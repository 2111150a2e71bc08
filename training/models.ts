/** Rebuilds the models. Each step has its own process, so that it reads what the steps before it wrote. */
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chooseSteps, STEPS } from './steps';

const USAGE = `Usage: npm run models -- DATA-FOLDER [STEP...] [--from STEP]

${STEPS.map(({ name, writes }) => `  ${name.padEnd(15)}${writes.join(', ')}`).join('\n')}`;
const HEAP_MEGABYTES = 8192;

const secondsSince = (start: number): string => `${Math.round((performance.now() - start) / 1000)} s`;

function rebuild(): void {
  const { positionals, values } = parseArgs({ allowPositionals: true, options: { from: { type: 'string' } } });
  const [folder, ...names] = positionals;
  if (!folder) throw new Error(USAGE);
  // npm runs a script in the package's folder, and says in INIT_CWD where the command was typed.
  const data = resolve(process.env.INIT_CWD ?? '', folder);
  if (!statSync(data, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`There is no data folder at ${data}.`);

  const steps = chooseSteps(names, values.from);
  const start = performance.now();
  steps.forEach(({ name, script }, i) => {
    const heading = `[${i + 1}/${steps.length}] ${name}`;
    console.log(`${heading}: training/${script}`);
    const stepStart = performance.now();
    const path = fileURLToPath(new URL(script, import.meta.url));
    const flags = [`--max-old-space-size=${HEAP_MEGABYTES}`, '--import', 'tsx'];
    if (spawnSync(process.execPath, [...flags, path, data], { stdio: 'inherit' }).status !== 0)
      throw new Error(`The step "${name}" failed. Once that is mended, go on with --from ${name}.`);
    console.log(`${heading}: done in ${secondsSince(stepStart)}`);
  });
  console.log(`Finished in ${secondsSince(start)}.`);
}

try {
  rebuild();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
