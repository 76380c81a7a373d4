import type { ReactElement } from 'react';
import { DialogButton, type DialogButtonProps } from '../components/Dialog';
import { useTable } from '../table/store';

/** The game waits while this dialog covers it. */
export function PausingDialogButton(props: DialogButtonProps): ReactElement {
  const pause = useTable((state) => state.pauseUnlessSeeking);
  return <DialogButton {...props} onOpen={pause} />;
}
