import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { PanelCommand, ShownDocument } from '../protocol/panel';
import { run } from './host';
import { Failure, Notice } from './pieces/notice';
import { TabBar } from './pieces/tab-bar';
import { analysed, shown, tab } from './state';
import { TABS, type Tab } from './tabs';
import { busy, outdated } from './use-query';

export function App(): JSX.Element | null {
  const isUnl = shown.value?.isUnl;
  const tabs = TABS.filter(({ hasContent }) => hasContent?.() ?? !isUnl);
  const current = tabs.find(({ id }) => id === tab.value) ?? tabs[0];
  if (shown.value === undefined) return null;
  if (shown.value === null && !current.hasContent) {
    return <Notice title="No Bangla document">Open a file with Bangla text, and its words will show here.</Notice>;
  }
  return (
    <>
      {shown.value && !isUnl && <Header {...shown.value} />}
      <TabBar
        tabs={tabs.filter(({ hasContent }) => shown.value ?? hasContent)}
        current={current.id}
        onChoose={(id) => (tab.value = id)}
      />
      <Progress />
      {shown.value && !isUnl && <Remarks {...shown.value} />}
      {current.hasContent ? (
        <TabPanel key={current.id} {...current} />
      ) : (
        analysed.value && <TabPanel key={`${current.id} ${analysed.value.uri}`} {...current} />
      )}
    </>
  );
}

/** The lines above a tab that say if it is about less than the whole, current text. The corpus's tabs judge it too. */
function Remarks({ isExcerpt, analysis }: ShownDocument): JSX.Element {
  return (
    <>
      {isExcerpt && <Remark text="Only the selection is ranked." action="Rank the whole text" command="rankDocument" />}
      {analysis === 'stale' && <Remark text="The text has changed." action="Analyse again" command="analyse" />}
      {analysis === 'none' && <Remark text="This text has not been analysed." action="Analyse" command="analyse" />}
    </>
  );
}

function Remark(props: { text: string; action: string; command: PanelCommand }): JSX.Element {
  const { text, action, command } = props;
  return (
    <p class="warning" role="status">
      {text}{' '}
      <button class="link" onClick={() => run(command)}>
        {action}
      </button>
    </p>
  );
}

function Header({ name, ranker }: ShownDocument): JSX.Element {
  return (
    <header>
      <h1 title={name}>{name}</h1>
      <button title="Choose the ranker" onClick={() => run('chooseRanker')}>
        <span class="faint optional">Ranker: </span>
        {ranker} <span aria-hidden="true">▾</span>
      </button>
      <button onClick={() => run('export')}>Export…</button>
    </header>
  );
}

function Progress(): JSX.Element {
  return <div class="progress">{busy.value > 0 && <div role="progressbar" aria-label="Analysing" />}</div>;
}

function TabPanel({ id, title, View }: Tab): JSX.Element {
  const [error, retry] = useErrorBoundary() as [Error | undefined, () => void];
  return (
    <div role="tabpanel" aria-label={title} aria-busy={outdated.value > 0} class={`${id}-tab`}>
      {error ? <Failure message={error.message} retry={retry} /> : <View />}
    </div>
  );
}
