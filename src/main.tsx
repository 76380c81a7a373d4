import './components/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { keepPageOnDrop } from './components/useFileDrop';
import { followAddress } from './shell/address';
import { workOffline } from './shell/offline';
import { startClock } from './table/clock';
import { keepDealDraft } from './table/editor/store';

followAddress();
keepDealDraft();
startClock();
keepPageOnDrop();
workOffline();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
