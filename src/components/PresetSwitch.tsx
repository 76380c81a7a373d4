import type { ReactElement } from 'react';
import { type Preset, PRESET_NAMES } from '../engine/rules';
import type { RuleSet } from '../engine/setup';
import { overridesOf } from '../input/ruleSet';
import { PRESET_TITLES } from '../words/names';
import { Segmented } from './Segmented';

/** Choosing a preset drops the changes made to it, also when it is the one already chosen. */
export function PresetSwitch({
  ruleSet,
  onChange,
}: {
  ruleSet: RuleSet;
  onChange: (preset: Preset) => void;
}): ReactElement {
  return (
    <Segmented
      label="Rules"
      hidesLabel
      values={PRESET_NAMES}
      titles={PRESET_TITLES}
      value={ruleSet.preset}
      again={overridesOf(ruleSet).length > 0}
      onChange={onChange}
    />
  );
}
