import type { ReactElement } from 'react';
import { EXAMPLES } from '../../explain/examples';
import type { Link } from '../../input/link';
import { currentLink } from '../../store/page/address';
import { openLink } from '../../store/page/navigation';
import { PageLink } from '../common/PageLink';
import { useStores } from '../stores';

/** An example changes the game, and leaves what is shown or hidden as it is. */
function withDisplay(query: string, { arrays, table }: Link): string {
  const own = new URLSearchParams(query);
  if (arrays !== 'rows' && !own.has('arrays')) query += `&arrays=${arrays}`;
  if (table !== 'shown' && !own.has('table')) query += `&table=${table}`;
  return query;
}

export default function Gallery({ close }: { close: () => void }): ReactElement {
  const stores = useStores();
  const link = currentLink(stores);
  const examples = Object.values(EXAMPLES).map((example) => ({
    ...example,
    query: withDisplay(example.query, link),
  }));
  function open(query: string): void {
    close();
    openLink(stores, query);
  }
  return (
    <ul className="tiles">
      {examples.map(({ title, sentence, query }) => (
        <li key={query} className="tile">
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
