import type { PickedFile } from '../../marking/source';
import { usePage } from '../../page/store';
import { filesOfRow, markClass, openedIn, useMarking } from '../marking/store';
import { askChecker, stopChecking, useCheck } from './store';

export function clearOutcome(): void {
  stopChecking();
  useCheck.setState({ submitted: undefined, opened: undefined, outcome: undefined });
}

export async function markLogs(files: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
  clearOutcome();
  const message = await markClass(
    { view: 'check', rules: usePage.getState().checking, deal: useCheck.getState().deal },
    files,
  );
  if (message) useCheck.setState({ outcome: { kind: 'refused', message } });
}

/** Shows the log that the address names, with its report, or else the class again. */
export function followOpenedLog(): void {
  const row = openedIn('check');
  const { marking } = useMarking.getState();
  if (row === undefined || !marking) return void (useCheck.getState().opened && clearOutcome());
  const { rules, deal } = marking;
  const before = useCheck.getState().opened;
  if (before?.row === row && before.rules === rules && before.deal === deal) return;
  const opened = { row, rules, deal };
  useCheck.setState({ submitted: undefined, opened });
  askChecker(async (remote) => {
    const [log] = await filesOfRow(row);
    if (useCheck.getState().opened === opened) useCheck.setState({ opened: { ...opened, log } });
    return remote.answerFor(log.text, rules, deal);
  });
}
