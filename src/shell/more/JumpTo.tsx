import { type ReactElement, useState } from 'react';
import { layoutOf, type Rules } from '../../engine/rules';
import { type Moment, MOMENTS } from '../../replay/history';
import { MOMENT_KINDS } from '../../replay/moments';
import { useTable } from '../../table/store';
import styles from './MoreTools.module.css';

function canBeSeen(moment: Moment, rules: Rules, showArrays: boolean): boolean {
  if (moment === 'war') return rules.tie === 'war';
  if (moment === 'destroy') return rules.tie === 'destroy' || rules.sumEleven;
  if (moment === 'skip') return showArrays && layoutOf(rules) === 'sweep';
  return moment !== 'wrap' || showArrays;
}

export function JumpTo(): ReactElement {
  const seekEnd = useTable((state) => state.seekEnd);
  const jumpTo = useTable((state) => state.jumpTo);
  const rules = useTable((state) => state.setup.rules);
  const [chosen, choose] = useState<Moment | 'end'>('wrap');
  const showArrays = useTable((state) => state.showArrays);
  const moments = MOMENTS.filter((moment) => canBeSeen(moment, rules, showArrays));
  const target = chosen === 'end' || moments.includes(chosen) ? chosen : (moments.at(0) ?? 'end');
  return (
    <div className={styles.tool}>
      <button onClick={() => (target === 'end' ? seekEnd() : jumpTo(target))}>Jump to</button>
      <select
        aria-label="Moment to jump to"
        value={target}
        onChange={(event) => choose(event.target.value as Moment | 'end')}
      >
        {moments.map((moment) => (
          <option key={moment} value={moment}>
            {MOMENT_KINDS[moment].title}
          </option>
        ))}
        <option value="end">the end</option>
      </select>
    </div>
  );
}
