import type { ReactElement, ReactNode } from 'react';
import { PageLink } from '../components/PageLink';
import { type View, writeLink } from '../input/link';
import { usePage } from '../page/store';
import { setView } from '../table/links';
import { useTable } from '../table/store';

/** Leads to another view, with the game and the choices that are on show. */
export function ViewLink({ view, children }: { view: View; children: ReactNode }): ReactElement {
  const setup = useTable((state) => state.setup);
  const checking = usePage((state) => state.checking);
  const practice = usePage((state) => state.practice);
  return (
    <PageLink href={writeLink({ setup, view, checking, practice })} onOpen={() => setView(view)}>
      {children}
    </PageLink>
  );
}
