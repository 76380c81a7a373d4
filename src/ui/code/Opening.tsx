// The ways in which files come in, for both assignments.

import type { ReactElement } from 'react';
import { chooseAssignment, openFiles } from '../../store/code/editing';
import { PRESET_TITLES } from '../../words/names';
import { FileButton } from '../common/FileButton';
import { filesChosen, filesDropped } from '../common/folders';
import { Segmented } from '../common/Segmented';
import { useFileDrop } from '../common/useFileDrop';
import { useStores, useTable } from '../stores';

export function useDroppedCode(): boolean {
  const stores = useStores();
  return useFileDrop((files, entries) => void openFiles(stores, filesDropped(files, entries)));
}

export function OpenButton({
  className,
  label = 'Open files',
}: {
  className?: string;
  label?: string;
}): ReactElement {
  const stores = useStores();
  return (
    <FileButton
      className={className}
      label={label}
      multiple
      onFiles={(files) => void openFiles(stores, filesChosen(files))}
    />
  );
}

export function AssignmentSwitch(): ReactElement {
  const stores = useStores();
  const isCardWars = useTable(({ setup }) => setup.preset === 'card-wars');
  return (
    <div className="push assignment">
      <Segmented
        label="Rules"
        values={['suit-war', 'card-wars'] as const}
        titles={PRESET_TITLES}
        value={isCardWars ? 'card-wars' : 'suit-war'}
        onChange={(preset) => chooseAssignment(stores, preset)}
      />
    </div>
  );
}
