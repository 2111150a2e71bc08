import type { CorpusDocument } from '../../core/corpus/corpus';
import type { Prose } from '../../core/text/prose/prose';
import type { FileSystem } from '../../host/host';
import { visitDocuments } from '../documents';
import { batchesOf, type InputOptions } from '../sources';

/** An index keeps no text, so this reads some of its documents again. They must be in the corpus's order. */
export async function reread(
  files: FileSystem,
  members: readonly CorpusDocument[],
  options: InputOptions,
  visit: (member: CorpusDocument, prose: Prose) => void,
): Promise<void> {
  const keyOf = ({ uri, line }: { uri: string; line?: number }): string => `${line}:${uri}`;
  const wanted = new Map(members.map((member) => [keyOf(member), member]));
  const holders = new Map(members.map(({ uri, path }) => [uri, { uri, path }]));
  for await (const batch of batchesOf(files, [...holders.values()], options)) {
    for (const source of batch) {
      const member = wanted.get(keyOf(source));
      let prose: Prose | undefined;
      // A document that can no longer be read is reported by the next update of the index.
      if (member) await visitDocuments([source], options, (document) => void (prose = document.prose));
      if (member && prose) visit(member, prose);
      if (wanted.delete(keyOf(source)) && wanted.size === 0) return;
    }
  }
}
