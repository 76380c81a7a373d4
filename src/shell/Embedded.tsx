import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { offerText } from '../components/offerText';
import { usePage } from '../page/store';
import { absoluteLink, currentQuery, setView } from '../table/links';
import { useTable } from '../table/store';
import { reportHeight } from './frameHeight';
import { VIEW_TITLES } from './Header';
import styles from './Embedded.module.css';

function FullPageLink(): ReactElement {
  const pauseUnlessSeeking = useTable((state) => state.pauseUnlessSeeking);
  // The link is written afresh whenever the game is at rest, and not on every move.
  useTable((state) => !state.paused || state);
  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    pauseUnlessSeeking();
    const link = absoluteLink(currentQuery());
    // Unlike a plain link, this tells us when a sandbox refuses.
    if (!window.open(link))
      offerText('Link to the full page', 'The page around this frame forbids opening a tab.', link);
  }
  return (
    <a href={absoluteLink(currentQuery())} target="_blank" onClick={open}>
      Open the full page
    </a>
  );
}

/** Stands in for the header in a course page's frame. */
export default function Embedded({ children }: { children: ReactNode }): ReactElement {
  const view = usePage((state) => state.view);
  const [home] = useState(view);
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    const app = bar.current?.parentElement;
    return app ? reportHeight(app) : undefined;
  }, []);
  return (
    <>
      <header ref={bar} className={`${styles.bar} row`}>
        <h1>War Table</h1>
        {view !== home && (
          <button className="linklike" onClick={() => setView(home)}>
            Back to {VIEW_TITLES[home]}
          </button>
        )}
        <span className="push">
          <FullPageLink />
          {home === 'practice' && <span className="soft"> (earns no credit)</span>}
        </span>
      </header>
      {children}
    </>
  );
}
