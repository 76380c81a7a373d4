import type { FunctionName } from '../../../code/sketch/handout';
import { playableOf } from '../../../code/sketch/play/script';
import { freshSeed, presetRuleSet } from '../../../input/ruleSet';
import { usePage } from '../../../page/store';
import { Replay } from '../../../replay/replay';
import { currentQuery, setView } from '../../../table/links';
import { useTable } from '../../../table/store';
import { type CodeState, type Testing, useCode } from '../store';
import { isEmpty } from './drafts';
import { goToLine, refuse } from './editing';
import { dropOutdatedJobs, tester } from './tester';

/** Of a pause in typing. */
export const PAUSE_MS = 300;

export async function testDraft(): Promise<void> {
  const { draft, preparing } = useCode.getState();
  if (isEmpty(draft)) return;
  if (!preparing) dropOutdatedJobs();
  const testing = await tester()
    .run((remote) => remote.test(draft))
    .then(
      (report): Testing => ({ kind: 'report', report }),
      ({ message }: Error): Testing => ({ kind: 'refused', message }),
    );
  const state = useCode.getState();
  if (state.draft !== draft) return;
  const next = testing.kind === 'report' ? testing.report.result.next : undefined;
  useCode.setState({ testing, next, opened: next === state.next ? state.opened : undefined });
}

/** The result is dropped if the student has typed on, or gone elsewhere, in the meantime. */
async function prepare<Result>(
  preparing: CodeState['preparing'],
  make: (draft: CodeState['draft']) => Promise<Result>,
  show: (result: Result) => void,
): Promise<void> {
  if (useCode.getState().preparing) return;
  const { draft } = useCode.getState();
  useCode.setState({ preparing, notice: undefined });
  const isWanted = (): boolean => useCode.getState().draft === draft && usePage.getState().view === 'code';
  await make(draft).then(
    (result) => isWanted() && show(result),
    ({ message }: Error) => isWanted() && refuse(message),
  );
  if (useCode.getState().draft === draft) useCode.setState({ preparing: undefined });
}

export const stepThrough = (name: FunctionName): Promise<void> =>
  prepare(
    name,
    (draft) => tester().run((remote) => remote.failingCall(draft, name)),
    (lines) =>
      lines.length > 0
        ? useCode.setState({ call: { name, lines } })
        : refuse('That call cannot be shown line by line.'),
  );

export const closeCall = (): void => useCode.setState({ call: undefined });

/** Deals a new game of the draft, and puts it on the table. */
export function playDraft(seed = freshSeed()): Promise<void> {
  return prepare(
    'game',
    (draft) => tester().run((remote) => remote.play(draft, seed)),
    (script) => {
      const setup = { ...presetRuleSet('suit-war'), seed, game: 0 };
      const leftAt = useTable.getState().sketch?.leftAt ?? currentQuery();
      useCode.setState({ borrowed: script.borrowed });
      useTable
        .getState()
        .loadSketchGame(new Replay(playableOf(script, setup)), { notation: script.notation, leftAt });
    },
  );
}

export function backToCode(place: Parameters<typeof goToLine>[0] = {}): void {
  setView('code');
  goToLine(place);
}
