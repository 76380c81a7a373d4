import { type PickedFile, reasonOf } from '../../marking/source';
import { filesOfRow, markClass, openedIn } from '../marking/marking';
import type { Stores } from '../stores';
import { ask, stopChecking } from './connection';
import type { Answer } from './worker/answer';

export function clearOutcome(stores: Stores): void {
  stopChecking(stores);
  stores.check.setState({ submitted: undefined, opened: undefined, outcome: undefined });
}

export async function markLogs(stores: Stores, files: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
  clearOutcome(stores);
  const message = await markClass(stores, 'check', files);
  if (message) stores.check.setState({ outcome: { kind: 'refused', message } });
}

/** Shows the log that the address names, with its report, or else the class again. */
export function followOpenedLog(stores: Stores): void {
  const { check } = stores;
  const [row, { marking }] = [openedIn(stores, 'check'), stores.marking.getState()];
  if (row === undefined || !marking) return void (check.getState().opened && clearOutcome(stores));
  const { rules, deal } = marking;
  const before = check.getState().opened;
  if (before?.row === row && before.rules === rules && before.deal === deal) return;
  const opened = { row, rules, deal };
  check.setState({ submitted: undefined, opened });
  ask(stores, (remote) =>
    filesOfRow(stores, row).then<Answer, Answer>(
      ([log]) => {
        if (check.getState().opened === opened) check.setState({ opened: { ...opened, log } });
        return remote.answerFor(log.text, rules, deal);
      },
      (error: unknown) => ({ kind: 'refused', message: reasonOf(error) }),
    ),
  );
}
