import type { ReactElement } from 'react';
import { setLetter } from '../../formats/csv';
import { MOST_SETS } from '../../formats/plan';
import { variantTitle } from '../../formats/ruleText';
import { presetVariant, type Variant } from '../../formats/variant';
import { changePlan } from '../../store/lab';
import { DialogButton } from '../common/Dialog';
import { PresetSwitch } from '../common/PresetSwitch';
import { RulesEditor } from '../editors/RulesEditor';

export const SetBadge = ({ set }: { set: number }): ReactElement => (
  <span className="set-badge" data-set={set}>
    {setLetter(set)}
  </span>
);

/** The sets of rules to compare. The Rules switch chooses the first. */
export function Sets({ sets }: { sets: Variant[] }): ReactElement {
  const several = sets.length > 1;
  const editor = (set: number) => (close: () => void) => (
    <RulesEditor
      variant={sets[Math.min(set, sets.length - 1)]}
      onUse={(variant) => {
        close();
        changePlan({ sets: sets.toSpliced(set, 1, variant) });
      }}
    />
  );
  return (
    <>
      <PresetSwitch
        variant={sets[0]}
        onChange={(preset) => changePlan({ sets: sets.with(0, presetVariant(preset)) })}
      />
      <ul className="sets">
        {sets.map((variant, set) => (
          <li key={set} className="tile">
            <p>
              {several && <SetBadge set={set} />} {variantTitle(variant)}
            </p>
            <div className="row">
              <DialogButton className="linklike" label={several ? `Edit ${setLetter(set)}` : 'Edit rules'}>
                {editor(set)}
              </DialogButton>
              {several && (
                <button className="linklike" onClick={() => changePlan({ sets: sets.toSpliced(set, 1) })}>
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
