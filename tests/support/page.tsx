import { render } from '@testing-library/react';
import { App } from '../../src/ui/App';
import { StoresContext } from '../../src/ui/stores';
import { open, stores } from './table';

export function showPage(query) {
  open(query);
  return render(
    <StoresContext value={stores}>
      <App />
    </StoresContext>,
  );
}
