import { type ReactElement, useState } from 'react';
import { layoutOf, type Rules } from '../../engine/rules';
import { type Moment, MOMENTS } from '../../replay/history';
import { MOMENT_KINDS } from '../../replay/moments';
import { jumpTo, seekEnd } from '../../store/seeking';
import { useStores, useTable } from '../stores';

function canHappen(moment: Moment, rules: Rules): boolean {
  if (moment === 'war') return rules.tie === 'war';
  if (moment === 'destroy') return rules.tie === 'destroy' || rules.sumEleven;
  return moment !== 'skip' || layoutOf(rules) === 'sweep';
}

export function JumpTo(): ReactElement {
  const stores = useStores();
  const rules = useTable((state) => state.setup.rules);
  const [chosen, choose] = useState<Moment | 'end'>('wrap');
  const target = chosen === 'end' || canHappen(chosen, rules) ? chosen : 'wrap';
  return (
    <div className="tool">
      <button onClick={() => (target === 'end' ? seekEnd(stores) : jumpTo(stores, target))}>Jump to</button>
      <select
        aria-label="Moment to jump to"
        value={target}
        onChange={(event) => choose(event.target.value as Moment | 'end')}
      >
        {MOMENTS.filter((moment) => canHappen(moment, rules)).map((moment) => (
          <option key={moment} value={moment}>
            {MOMENT_KINDS[moment].title}
          </option>
        ))}
        <option value="end">the end</option>
      </select>
    </div>
  );
}
