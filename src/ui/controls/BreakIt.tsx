import type { ReactElement } from 'react';
import { layoutOf } from '../../engine/rules';
import { SLIPS } from '../../engine/setup';
import { SLIP_TITLES } from '../../explain/pseudocode/page';
import { setSlip } from '../../store/table/games';
import { useStores, useTable } from '../stores';

export function BreakIt(): ReactElement | null {
  const stores = useStores();
  const { slip, rules } = useTable((state) => state.setup);
  const showArrays = useTable((state) => state.showArrays);
  // A bug that is on can always be taken off.
  if (layoutOf(rules) !== 'ring' || (!showArrays && !slip)) return null;
  return (
    <div className="tool">
      <label htmlFor="slip">Break it</label>
      <select
        id="slip"
        data-broken={slip !== undefined}
        value={slip ?? ''}
        onChange={({ target }) =>
          setSlip(
            stores,
            SLIPS.find((one) => one === target.value),
          )
        }
      >
        <option value="">No bug</option>
        {SLIPS.map((one) => (
          <option key={one} value={one}>
            {SLIP_TITLES[one]}
          </option>
        ))}
      </select>
    </div>
  );
}
