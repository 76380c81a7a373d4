// The ways in which files come in, for both assignments.

import type { ReactElement } from 'react';
import { FileButton } from '../../components/FileButton';
import { Segmented } from '../../components/Segmented';
import { useFileDrop } from '../../components/useFileDrop';
import { filesChosen, filesDropped } from '../../page/pickedFiles';
import { useTable } from '../../table/store';
import { PRESET_TITLES } from '../../words/names';
import { chooseAssignment, openFiles } from './actions/editing';

export function useDroppedCode(): boolean {
  return useFileDrop((files, entries) => void openFiles(filesDropped(files, entries)));
}

export function OpenButton({
  className,
  label = 'Open files',
}: {
  className?: string;
  label?: string;
}): ReactElement {
  return (
    <FileButton
      className={className}
      label={label}
      multiple
      onFiles={(files) => void openFiles(filesChosen(files))}
    />
  );
}

export function AssignmentSwitch(): ReactElement {
  const isCardWars = useTable(({ setup }) => setup.preset === 'card-wars');
  return (
    <div className="push">
      <Segmented
        label="Rules"
        hidesLabel
        values={['suit-war', 'card-wars'] as const}
        titles={PRESET_TITLES}
        value={isCardWars ? 'card-wars' : 'suit-war'}
        onChange={chooseAssignment}
      />
    </div>
  );
}
