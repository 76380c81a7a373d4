import type { ReactElement } from 'react';
import { PRESET_NAMES } from '../../engine/rules';
import { PRESET_TITLES } from '../../formats/words';
import { choosePreset } from '../../store/games';
import { useTable } from '../../store/state';
import { Segmented } from '../common/Segmented';
import { Switch } from '../common/Switch';

export function Header(): ReactElement {
  const preset = useTable((state) => state.match.preset);
  const showArrays = useTable((state) => state.showArrays);
  return (
    <header className="header row">
      <h1>War Table</h1>
      <Segmented
        label="Rules"
        values={PRESET_NAMES}
        titles={PRESET_TITLES}
        value={preset}
        onChange={choosePreset}
      />
      <Switch label="Show arrays" on={showArrays} onChange={(on) => useTable.setState({ showArrays: on })} />
    </header>
  );
}
