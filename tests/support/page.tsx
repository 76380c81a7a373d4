import { render } from '@testing-library/react';
import { onTestFinished } from 'vitest';
import { App } from '../../src/App';
import { keepDealDraft } from '../../src/table/editor/store';
import { open } from './table';

export function showPage(query) {
  open(query);
  onTestFinished(keepDealDraft());
  return render(<App />);
}
