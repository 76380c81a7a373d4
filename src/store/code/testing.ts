import type { FunctionName } from '../../code/sketch/handout';
import { playableOf } from '../../code/sketch/play/script';
import { START } from '../../input/link';
import { freshSeed, presetRuleSet } from '../../input/ruleSet';
import { Replay } from '../../replay/replay';
import { currentQuery } from '../page/address';
import { setView } from '../page/navigation';
import type { Stores } from '../stores';
import { loadGame } from '../table/games';
import { seek } from '../table/seeking';
import { isEmpty } from './drafts';
import { goToLine, refuse } from './editing';
import type { CodeState, Testing } from './state';
import { dropJobs, runJob } from './tester';

/** Of a pause in typing. */
export const PAUSE_MS = 300;

export async function testDraft(stores: Stores): Promise<void> {
  const { code } = stores;
  const { draft, preparing } = code.getState();
  if (isEmpty(draft)) return;
  if (!preparing) dropJobs(stores);
  const testing = await runJob(stores, (remote) => remote.test(draft)).then(
    (report): Testing => ({ kind: 'report', report }),
    ({ message }: Error): Testing => ({ kind: 'refused', message }),
  );
  const state = code.getState();
  if (state.draft !== draft) return;
  const next = testing.kind === 'report' ? testing.report.result.next : undefined;
  code.setState({ testing, next, opened: next === state.next ? state.opened : undefined });
}

/** The result is dropped if the student has typed on, or gone elsewhere, in the meantime. */
async function prepare<Result>(
  stores: Stores,
  preparing: CodeState['preparing'],
  make: (draft: CodeState['draft']) => Promise<Result>,
  show: (result: Result) => void,
): Promise<void> {
  const { code, page } = stores;
  if (code.getState().preparing) return;
  const { draft } = code.getState();
  code.setState({ preparing, notice: undefined });
  const isWanted = (): boolean => code.getState().draft === draft && page.getState().view === 'code';
  await make(draft).then(
    (result) => isWanted() && show(result),
    ({ message }: Error) => isWanted() && refuse(stores, message),
  );
  if (code.getState().draft === draft) code.setState({ preparing: undefined });
}

export const stepThrough = (stores: Stores, name: FunctionName): Promise<void> =>
  prepare(
    stores,
    name,
    (draft) => runJob(stores, (remote) => remote.failingCall(draft, name)),
    (lines) =>
      lines.length > 0
        ? stores.code.setState({ call: { name, lines } })
        : refuse(stores, 'That call cannot be shown line by line.'),
  );

export const closeCall = ({ code }: Stores): void => code.setState({ call: undefined });

/** Deals a new game of the draft, and puts it on the table. */
export function playDraft(stores: Stores, seed = freshSeed()): Promise<void> {
  return prepare(
    stores,
    'game',
    (draft) => runJob(stores, (remote) => remote.play(draft, seed)),
    (script) => {
      const setup = { ...presetRuleSet('suit-war'), seed, game: 0 };
      const leftAt = stores.table.getState().sketch?.leftAt ?? currentQuery(stores);
      const table = { sketch: { coding: script.coding, leftAt }, ask: false, showArrays: true };
      stores.code.setState({ borrowed: script.borrowed });
      loadGame(stores, setup, table, undefined, new Replay(playableOf(script, setup)));
      seek(stores, START);
    },
  );
}

export function backToCode(stores: Stores, place: Parameters<typeof goToLine>[1] = {}): void {
  setView(stores, 'code');
  goToLine(stores, place);
}
