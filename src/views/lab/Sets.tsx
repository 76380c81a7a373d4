import type { ReactElement } from 'react';
import { DialogButton } from '../../components/Dialog';
import { PresetSwitch } from '../../components/PresetSwitch';
import type { RuleSet } from '../../engine/setup';
import { ruleSetTitle } from '../../explain/ruleText';
import { MOST_SETS } from '../../input/plan';
import { presetRuleSet } from '../../input/ruleSet';
import { setLetter } from '../../simulate/csv';
import { RulesEditor } from '../../table/editor/RulesEditor';
import { changeForm, removeSet } from './store';
import styles from './Sets.module.css';

export const SetBadge = ({ set }: { set: number }): ReactElement => (
  <span className={styles.badge} data-set={set}>
    {setLetter(set)}
  </span>
);

/** The sets of rules to compare. The Rules switch chooses the first. */
export function Sets({ sets }: { sets: RuleSet[] }): ReactElement {
  const several = sets.length > 1;
  const editor = (set: number) => (close: () => void) => (
    <RulesEditor
      ruleSet={sets[Math.min(set, sets.length - 1)]}
      onUse={(ruleSet) => {
        close();
        changeForm({ sets: sets.toSpliced(set, 1, ruleSet) });
      }}
    />
  );
  return (
    <>
      <PresetSwitch
        ruleSet={sets[0]}
        onChange={(preset) => changeForm({ sets: sets.with(0, presetRuleSet(preset)) })}
      />
      <ul className={styles.sets}>
        {sets.map((ruleSet, set) => (
          <li key={set}>
            <p>
              {several && <SetBadge set={set} />} {ruleSetTitle(ruleSet)}
            </p>
            <div className="row">
              <DialogButton className="linklike" label={several ? `Edit ${setLetter(set)}` : 'Edit rules'}>
                {editor(set)}
              </DialogButton>
              {several && (
                <button className="linklike" onClick={() => removeSet(set)}>
                  Remove {setLetter(set)}
                </button>
              )}
            </div>
          </li>
        ))}
      </ul>
      {sets.length < MOST_SETS && (
        <DialogButton label="Compare with other rules">{editor(sets.length)}</DialogButton>
      )}
    </>
  );
}
