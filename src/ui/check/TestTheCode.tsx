import type { ReactElement } from 'react';
import { ViewLink } from '../common/ViewLink';

export function TestTheCode(): ReactElement {
  return (
    <p>
      For Suit War or Card Wars, <ViewLink view="code">test the code itself</ViewLink> to see which function
      is wrong.
    </p>
  );
}
