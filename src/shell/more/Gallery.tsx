import type { ReactElement } from 'react';
import { PageLink } from '../../components/PageLink';
import { EXAMPLES } from '../../explain/examples';
import { currentDisplay, openLink } from '../../table/links';
import styles from './tiles.module.css';

/** An example changes the game, and leaves the names, Ask first and what is shown or hidden as they are. */
function withDisplay(query: string): string {
  const { arrays, table, names, ask } = currentDisplay();
  const kept = {
    arrays: arrays !== 'rows' && arrays,
    table: table !== 'shown' && table,
    p1: names[0],
    p2: names[1],
    ask,
  };
  const parameters = new URLSearchParams(query);
  for (const [name, value] of Object.entries(kept))
    if (value && !parameters.has(name)) parameters.set(name, String(value));
  return `?${parameters}`;
}

export default function Gallery({ close }: { close: () => void }): ReactElement {
  const examples = Object.values(EXAMPLES).map((example) => ({
    ...example,
    query: withDisplay(example.query),
  }));
  function open(query: string): void {
    close();
    openLink(query);
  }
  return (
    <ul className={styles.tiles}>
      {examples.map(({ title, sentence, query }) => (
        <li key={query}>
          <h3>
            <PageLink href={query} onOpen={() => open(query)}>
              {title}
            </PageLink>
          </h3>
          <p>{sentence}</p>
        </li>
      ))}
    </ul>
  );
}
