import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { BATTLE_CRY, WAR_CRY } from '../../explain/sentences';
import { suspenseOf, wordingOf } from '../../store/table/narration';
import type { TableState } from '../../store/table/state';
import { counted } from '../../words/numbers';
import { shortened } from '../../words/text';
import { useTable } from '../stores';
import { hiddenFor } from './hiddenFor';

function headlines(state: TableState): string[] {
  const { position, ending, crash, steps } = state.frame;
  const { preset, names: fullNames } = wordingOf(state);
  const names = fullNames.map((name) => shortened(name, 18));
  if (crash) return state.sketch ? [] : ['Stopped by an error'];
  if (ending && !ending.loop) {
    const results = {
      p1: `${names[0]} wins`,
      p2: `${names[1]} wins`,
      draw: 'A draw',
      undecided: 'Undecided',
      endless: '',
    };
    return [results[ending.outcome], `after ${counted(ending.rounds, 'round')}`];
  }
  if (preset === 'card-wars' && position.round === 0 && position.step === 0) return [WAR_CRY, BATTLE_CRY];
  const last = steps[steps.length - 1];
  return last.kind === 'judge' && last.judgement.verdict === 'war' ? ['War!'] : [];
}

/** Large words for the back of the room. The Narration says the same, so these are drawn and not read out. */
export function Banner(): ReactElement | null {
  const [title, detail] = useTable(useShallow(headlines));
  const cardsInTheWay = useTable((state) => state.frame.felt.cards.some(({ place }) => place === 'table'));
  const suspense = useTable(suspenseOf);
  if (!title) return null;
  return (
    <div key={title} className="banner" data-low={cardsInTheWay} style={hiddenFor(suspense)} aria-hidden>
      <strong data-label={title} />
      {detail && <span data-label={detail} />}
    </div>
  );
}
