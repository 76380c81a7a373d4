import './theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followAddress } from '../store/page/address';
import { createStores } from '../store/stores';
import { startClock } from '../store/table/clock';
import { keepDealDraft } from '../store/table/dealDraft';
import { App } from './App';
import { keepPageOnDrop } from './common/useFileDrop';
import { workOffline } from './offline/workOffline';
import { StoresContext } from './stores';

const stores = createStores();
followAddress(stores);
keepDealDraft(stores);
startClock(stores);
keepPageOnDrop();
workOffline(import.meta.url);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <StoresContext value={stores}>
      <App />
    </StoresContext>
  </StrictMode>,
);
