/** Reads the folder of public data that every training script takes as its argument. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Engine } from '../src/core/engine';
import { modelsFrom } from './compile';

export { Tally } from '../src/core/tally';

export const MODELS = new URL('../models/', import.meta.url);

export interface TextRow {
  readonly id: string;
  readonly title?: string;
  readonly text: string;
  readonly source?: string;
}

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

export function dataPath(name: string): string {
  const folder = process.argv[2];
  if (!folder) fail(`Usage: npx tsx ${process.argv[1]} DATA-FOLDER`);
  const path = join(folder, name);
  if (!existsSync(path)) fail(`The data folder ${folder} has no ${name}. docs/data.md lists the sources.`);
  return path;
}

function readLines(name: string): string[] {
  const path = dataPath(name);
  const bytes = name.endsWith('.xz') ? execFileSync('xz', ['-dc', path], { maxBuffer: Infinity }) : readFileSync(path);
  return (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n').filter(Boolean);
}

export function readRows<Row = TextRow>(name: string): Row[] {
  return readLines(name).map((line) => JSON.parse(line) as Row);
}

/** The rows of a tab-separated file, without its header. */
export function readTable(name: string): string[][] {
  return readLines(name)
    .slice(1)
    .map((line) => line.split('\t'));
}

export const readModel = (name: string): string => readFileSync(new URL(name, MODELS), 'utf8');

/** An engine on the models as they now stand in `models/`, which needs no build. */
export const sourceEngine = (read = readModel): Engine => new Engine(modelsFrom(read));

export function writeModel(name: string, content: string | Uint8Array): void {
  writeFileSync(new URL(name, MODELS), content);
  console.log(`models/${name}: ${Math.round(Buffer.byteLength(content) / 1024)} kB`);
}

export const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));
