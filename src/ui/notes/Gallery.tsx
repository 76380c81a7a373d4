import type { ReactElement } from 'react';
import { EXAMPLES } from '../../explain/examples';
import { openLink } from '../../store/games';
import { PageLink } from '../common/PageLink';
import { useStores } from '../stores';

export default function Gallery({ close }: { close: () => void }): ReactElement {
  const stores = useStores();
  function open(query: string): void {
    close();
    openLink(stores, query);
  }
  return (
    <ul className="tiles">
      {Object.values(EXAMPLES).map(({ title, sentence, query }) => (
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
