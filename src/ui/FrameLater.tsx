import { type ReactElement, type ReactNode, useLayoutEffect, useState } from 'react';
import { createStore } from 'zustand/vanilla';
import { isInFlight } from '../store/table/state';
import { LateTableContext, useShownTable } from './stores';

/**
 * While a round flies, what is inside sees each move one frame after what is around it, so that no frame must draw the
 * whole move. Any other change is passed on at once, or a field would lose what is typed.
 */
export function FrameLater({ children }: { children: ReactNode }): ReactElement {
  const table = useShownTable();
  const [late] = useState(() => createStore(table.getState));
  useLayoutEffect(() => {
    let request = 0;
    function catchUp(): void {
      cancelAnimationFrame(request);
      request = 0;
      late.setState(table.getState(), true);
    }
    catchUp();
    const unsubscribe = table.subscribe((state, before) => {
      if (isInFlight(state) && state.frame !== before.frame) request ||= requestAnimationFrame(catchUp);
      else catchUp();
    });
    return () => {
      unsubscribe();
      cancelAnimationFrame(request);
    };
  }, [table, late]);
  return <LateTableContext value={late}>{children}</LateTableContext>;
}
