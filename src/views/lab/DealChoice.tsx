import type { ReactElement } from 'react';
import { Checkbox } from '../../components/Checkbox';
import type { Choices } from '../../input/plan';
import { useTable } from '../../table/store';
import { counted } from '../../words/numbers';
import { changeForm } from './store';

/** Whether each game is shuffled, or starts from the deal that is on the table. */
export function DealChoice({ form: { replays } }: { form: Choices }): ReactElement {
  const isTyped = useTable(({ setup }) => setup.deal !== undefined);
  const unknown = useTable(({ setup }) => setup.logged?.unknown.length ?? 0);
  return (
    <div>
      <Checkbox
        label="Replay the table’s deal with fresh coins"
        on={replays ?? false}
        onChange={(on) => changeForm({ replays: on || undefined })}
      />
      {isTyped && !replays && (
        <p className="caution">
          The typed deal is not used: each game is shuffled. Tick the box for that deal’s odds.
        </p>
      )}
      {unknown > 0 && replays && (
        <p className="caution">
          The log never showed {counted(unknown, 'card')} of this deal, so these are the odds of a guess at
          it.
        </p>
      )}
    </div>
  );
}
