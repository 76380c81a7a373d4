import type { ReactElement } from 'react';
import { writeLink } from '../../input/link';
import { setView } from '../../store/page/navigation';
import { PageLink } from '../common/PageLink';
import { usePage, useStores, useTable } from '../stores';

export function TestTheCode(): ReactElement {
  const stores = useStores();
  const setup = useTable((state) => state.setup);
  const checking = usePage((state) => state.checking);
  return (
    <p>
      For Suit War or Card Wars,{' '}
      <PageLink href={writeLink({ setup, view: 'code', checking })} onOpen={() => setView(stores, 'code')}>
        test the code itself
      </PageLink>{' '}
      to see which function is wrong.
    </p>
  );
}
