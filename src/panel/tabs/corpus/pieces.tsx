import type { JSX } from 'preact';
import type { CorpusSummary, Member } from '../../../protocol/corpus-queries';
import { run } from '../../host';
import { Notice, Waiting } from '../../pieces/notice';
import { shown } from '../../state';
import { useCorpusQuery } from './state';

export const indexCorpus = (): void => run('indexCorpus');

/** Shows a view once there is a corpus, and until then how to get one. */
export function WithCorpus({ View }: { View: (props: { summary: CorpusSummary }) => JSX.Element }): JSX.Element {
  const summary = useCorpusQuery('summary', {});
  if (summary.value === undefined) return <Waiting on={summary} />;
  if (summary.value) return <View summary={summary.value} />;
  return (
    <Notice title="No corpus yet">
      Index a folder of texts, or a JSONL or CSV file, to search it and to find its key words, its topics and the
      documents that are alike.
      <br />
      <button onClick={indexCorpus}>Index a Corpus…</button>
    </Notice>
  );
}

export function NoDocument(): JSX.Element {
  if (shown.value) return <Notice title="Not analysed">Analyse this text to compare it with the corpus.</Notice>;
  return <Notice title="No Bangla document">Open a file with Bangla text to compare it with the corpus.</Notice>;
}

/** The whole corpus, which is the empty string, and each of its fields. */
export function partsOf({ fields }: CorpusSummary): [string, string][] {
  return [['', 'The whole corpus'], ...fields.map((field): [string, string] => [field, field])];
}

/** A document's title, above its name and anything more to say about it. */
export function MemberCell({ member, more }: { member: Member; more?: string }): JSX.Element {
  return (
    <>
      <div lang="bn" title={member.title}>
        {member.title}
      </div>
      <small class="faint" lang="bn">
        {[member.name, more].filter(Boolean).join(' · ')}
      </small>
    </>
  );
}
