import { Engine } from '../core/engine';
import type { ModelGroup } from '../core/models';
import { nodeHost } from '../host/node';
import { files } from './files';

export const host = nodeHost('cli.worker.js', files);

export async function engineWith(...groups: ModelGroup[]): Promise<Engine> {
  const engine = await Engine.create(host.readModel);
  await engine.load(...groups);
  return engine;
}
