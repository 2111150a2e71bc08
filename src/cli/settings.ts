import { dirname } from 'node:path';
import { DEFAULT_OPTIONS, type AnalysisOptions } from '../core/options';
import type { ReadOptions } from './options';
import { projectIn } from './projects';

/** The options of each file's analysis: the flags, and the rules of the project that it lies in. */
export class Settings {
  private readonly ofFolder = new Map<string, Promise<AnalysisOptions>>();

  constructor(private readonly flags: ReadOptions) {}

  of(path: string): Promise<AnalysisOptions> {
    const folder = dirname(path);
    if (!this.ofFolder.has(folder)) this.ofFolder.set(folder, this.load(folder));
    return this.ofFolder.get(folder)!;
  }

  private async load(folder: string): Promise<AnalysisOptions> {
    const project = await projectIn(folder, this.flags);
    const { terms, writing } = project ?? DEFAULT_OPTIONS;
    const options = { ...DEFAULT_OPTIONS, ...project?.ranking, terms, writing };
    const { window = options.window, directed = options.directed, undirected } = this.flags;
    return { ...options, window, directed: directed && !undirected };
  }
}
