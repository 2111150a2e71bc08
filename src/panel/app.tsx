import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { PanelCommand, ShownDocument } from '../protocol/panel';
import { run } from './host';
import { Failure, Notice } from './pieces/notice';
import { TabBar } from './pieces/tab-bar';
import { shown, tab } from './state';
import { TABS, type Tab } from './tabs';
import { busy } from './use-query';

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
      {current.hasContent ? <TabPanel key={current.id} {...current} /> : <DocumentTab {...current} />}
    </>
  );
}

/** A tab about the document, under a line that says so if it shows less than the whole, current text. */
function DocumentTab(current: Tab): JSX.Element {
  const { uri, isExcerpt, analysis } = shown.value!;
  return (
    <>
      {isExcerpt && <Remark text="Only the selection is ranked." action="Rank the whole text" command="rankDocument" />}
      {analysis === 'stale' && <Remark text="The text has changed." action="Analyse again" command="analyse" />}
      {analysis === 'none' ? (
        <Remark text="This text has not been analysed." action="Analyse" command="analyse" />
      ) : (
        <TabPanel key={`${current.id} ${uri}`} {...current} />
      )}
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
    <div role="tabpanel" aria-label={title} class={`${id}-tab`}>
      {error ? <Failure message={error.message} retry={retry} /> : <View />}
    </div>
  );
}
