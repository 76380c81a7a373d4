import type { ReactElement } from 'react';
import { type Preset, PRESET_NAMES } from '../../engine/rules';
import { overridesOf, type Variant } from '../../formats/variant';
import { PRESET_TITLES } from '../../formats/words';
import { Segmented } from './Segmented';

/** Choosing a preset drops the changes made to it, also when it is the one already chosen. */
export function PresetSwitch({
  variant,
  onChange,
}: {
  variant: Variant;
  onChange: (preset: Preset) => void;
}): ReactElement {
  return (
    <Segmented
      label="Rules"
      values={PRESET_NAMES}
      titles={PRESET_TITLES}
      value={variant.preset}
      again={overridesOf(variant).length > 0}
      onChange={onChange}
    />
  );
}
