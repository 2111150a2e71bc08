import { DEFAULT_OPTIONS, type AnalysisOptions } from '../core/options';
import { parentOf, type Uri } from '../host/uris';
import type { ReadOptions } from './options';
import { projectIn } from './projects';

/** The options of each file's analysis: the flags, and the rules of the project that it lies in. */
export class Settings {
  private readonly ofFolder = new Map<Uri, Promise<AnalysisOptions>>();
  /** The rows of a file all ask about the same one. */
  private last?: { uri: Uri; options: Promise<AnalysisOptions> };

  constructor(private readonly flags: ReadOptions) {}

  of(uri: Uri): Promise<AnalysisOptions> {
    if (this.last?.uri !== uri) this.last = { uri, options: this.in(parentOf(uri)) };
    return this.last.options;
  }

  in(folder: Uri): Promise<AnalysisOptions> {
    if (!this.ofFolder.has(folder)) this.ofFolder.set(folder, this.load(folder));
    return this.ofFolder.get(folder)!;
  }

  private async load(folder: Uri): Promise<AnalysisOptions> {
    const project = await projectIn(folder, this.flags);
    const { terms, names, writing } = project ?? DEFAULT_OPTIONS;
    const options = { ...DEFAULT_OPTIONS, ...project?.ranking, terms, names, writing };
    const { window = options.window, directed = options.directed, undirected } = this.flags;
    return { ...options, window, directed: directed && !undirected };
  }
}
