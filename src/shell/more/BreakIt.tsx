import type { ReactElement } from 'react';
import { layoutOf } from '../../engine/rules';
import { SLIPS } from '../../engine/setup';
import { SLIP_TITLES } from '../../explain/pseudocode/page';
import { useTable } from '../../table/store';
import styles from './MoreTools.module.css';

export function BreakIt(): ReactElement | null {
  const { slip, rules } = useTable((state) => state.setup);
  const setSlip = useTable((state) => state.setSlip);
  const showArrays = useTable((state) => state.showArrays);
  // A bug that is on can always be taken off.
  if (layoutOf(rules) !== 'ring' || (!showArrays && !slip)) return null;
  return (
    <div className={styles.tool}>
      <label htmlFor="slip">Break it</label>
      <select
        id="slip"
        data-broken={slip !== undefined}
        value={slip ?? ''}
        onChange={({ target }) => setSlip(SLIPS.find((one) => one === target.value))}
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
