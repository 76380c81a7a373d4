import type { ReactElement } from 'react';
import type { RuleSet } from '../../engine/setup';
import { ruleSetTitle } from '../../explain/ruleText';
import { MOST_SETS } from '../../input/plan';
import { presetRuleSet } from '../../input/ruleSet';
import { setLetter } from '../../simulate/csv';
import { changeForm, removeSet } from '../../store/lab/studies';
import { DialogButton } from '../common/Dialog';
import { PresetSwitch } from '../common/PresetSwitch';
import { RulesEditor } from '../editors/RulesEditor';
import { useStores } from '../stores';

export const SetBadge = ({ set }: { set: number }): ReactElement => (
  <span className="set-badge" data-set={set}>
    {setLetter(set)}
  </span>
);

/** The sets of rules to compare. The Rules switch chooses the first. */
export function Sets({ sets }: { sets: RuleSet[] }): ReactElement {
  const stores = useStores();
  const several = sets.length > 1;
  const editor = (set: number) => (close: () => void) => (
    <RulesEditor
      ruleSet={sets[Math.min(set, sets.length - 1)]}
      onUse={(ruleSet) => {
        close();
        changeForm(stores, { sets: sets.toSpliced(set, 1, ruleSet) });
      }}
    />
  );
  return (
    <>
      <PresetSwitch
        ruleSet={sets[0]}
        onChange={(preset) => changeForm(stores, { sets: sets.with(0, presetRuleSet(preset)) })}
      />
      <ul className="sets">
        {sets.map((ruleSet, set) => (
          <li key={set} className="tile">
            <p>
              {several && <SetBadge set={set} />} {ruleSetTitle(ruleSet)}
            </p>
            <div className="row">
              <DialogButton className="linklike" label={several ? `Edit ${setLetter(set)}` : 'Edit rules'}>
                {editor(set)}
              </DialogButton>
              {several && (
                <button className="linklike" onClick={() => removeSet(stores, set)}>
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
