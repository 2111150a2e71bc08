import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useRoom } from '../network/room';
import { Choice } from './input';
import { moveFocus } from './keyboard';

interface Props {
  tabs: readonly { id: string; title: string }[];
  current: string;
  onChoose: (id: string) => void;
}

/** One row of tabs. If they do not fit, the row scrolls to the current one, and a menu at its end has them all. */
export function TabBar({ tabs, current, onChoose }: Props): JSX.Element {
  const [row, room] = useRoom();
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(() => {
    const list = row.current!;
    setOverflows(list.scrollWidth > list.parentElement!.clientWidth);
    list.querySelector('[aria-selected=true]')?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  }, [room, current, tabs.length]);
  return (
    <nav data-overflows={overflows}>
      <div
        ref={row}
        role="tablist"
        aria-label="Views"
        onKeyDown={(event) => moveFocus(event, '[role=tab]', 'across')?.click()}
      >
        {tabs.map(({ id, title }) => (
          <button
            key={id}
            role="tab"
            aria-selected={id === current}
            tabIndex={id === current ? 0 : -1}
            onClick={() => onChoose(id)}
          >
            {title}
          </button>
        ))}
      </div>
      {overflows && (
        <Choice
          label="All views"
          value={current}
          options={tabs.map(({ id, title }) => [id, title])}
          onChange={onChoose}
        />
      )}
    </nav>
  );
}
