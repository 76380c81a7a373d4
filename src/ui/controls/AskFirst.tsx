import type { ReactElement } from 'react';
import { setAsk } from '../../store/table/playback';
import { Switch } from '../common/Switch';
import { useStores, useTable } from '../stores';

export function AskFirst(): ReactElement {
  const stores = useStores();
  const ask = useTable((state) => state.ask);
  return <Switch label="Ask first" on={ask} onChange={(on) => setAsk(stores, on)} />;
}
