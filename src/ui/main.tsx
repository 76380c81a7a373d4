import './theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followAddress } from '../store/address';
import { startClock } from '../store/clock';
import { App } from './App';
import { workOffline } from './offline/workOffline';

followAddress();
startClock();
workOffline(import.meta.url);

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
