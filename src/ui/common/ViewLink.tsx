import type { ReactElement, ReactNode } from 'react';
import { type View, writeLink } from '../../input/link';
import { setView } from '../../store/page/navigation';
import { usePage, useStores, useTable } from '../stores';
import { PageLink } from './PageLink';

/** Leads to another view, with the game and the choices that are on show. */
export function ViewLink({ view, children }: { view: View; children: ReactNode }): ReactElement {
  const stores = useStores();
  const setup = useTable((state) => state.setup);
  const checking = usePage((state) => state.checking);
  const practice = usePage((state) => state.practice);
  return (
    <PageLink href={writeLink({ setup, view, checking, practice })} onOpen={() => setView(stores, view)}>
      {children}
    </PageLink>
  );
}
