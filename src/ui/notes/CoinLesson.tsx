import { type ReactElement, useMemo } from 'react';
import type { Rules } from '../../engine/rules';
import type { Setup } from '../../engine/setup';
import { tellEnding } from '../../explain/sentences';
import { writeLink } from '../../input/link';
import { type Plan, planFor } from '../../input/plan';
import { presetRuleSet } from '../../input/ruleSet';
import { playOut } from '../../replay/recording';
import { COIN_SETS } from '../../simulate/questions';
import { currentLink } from '../../store/page/address';
import { openLink } from '../../store/page/navigation';
import { playerNames } from '../../words/names';
import { PageLink } from '../common/PageLink';
import { ShareChart } from '../controls/ShareChart';
import { useStores } from '../stores';

/** A deal whose loop is short. */
const SEED = 5;
const ROUNDS_BEFORE_PROOF = 3;

interface HalfProps {
  pickup: Rules['pickup'];
  title: string;
  claim: string;
  close: () => void;
}

function Half({ pickup, title, claim, close }: HalfProps): ReactElement {
  const stores = useStores();
  const setup: Setup = useMemo(
    () => ({ ...presetRuleSet('suit-war', { pickup }), seed: SEED, game: 0 }),
    [pickup],
  );
  const { recording, ending } = useMemo(() => playOut(setup), [setup]);
  const round = ending.loop ? ending.rounds - ROUNDS_BEFORE_PROOF : 0;
  const { names, arrays, table } = currentLink(stores);
  const query = writeLink({ setup, names, arrays, table, position: { round, step: 0 } });
  const watch = (): void => {
    close();
    openLink(stores, query);
  };
  return (
    <li className="tile">
      <h3>{title}</h3>
      <p>{claim}</p>
      <ShareChart history={recording.history} drawn={ending.rounds} horizon={ending.rounds} />
      <p className="soft">{tellEnding(ending, { ...setup, names: playerNames(setup.preset, names) })}</p>
      <PageLink href={query} onOpen={watch}>
        Watch it with {pickup === 'p1-first' ? "player 1's" : "the winner's"} card first
        {ending.loop && ', from just before the proof'}
      </PageLink>
    </li>
  );
}

export default function CoinLesson({ close }: { close: () => void }): ReactElement {
  const stores = useStores();
  const link = currentLink(stores);
  const plan: Plan = { ...planFor(link.setup), sets: COIN_SETS, run: 'games' };
  const inTheLab = writeLink({ ...link, view: 'lab', plan });
  return (
    <>
      <p>
        The winner of a round puts two cards under their pile, and Suit War flips a coin to choose which goes
        first. With no coin, the deal fixes the whole game, so a position that comes back once comes back for
        ever. Whether that happens depends on the order that you pick. Here is one deal, played both ways.
      </p>
      <ul className="tiles">
        <Half
          pickup="p1-first"
          title="Always player 1's card first"
          claim="Suit War almost never ends."
          close={close}
        />
        <Half
          pickup="winner-first"
          title="Always the winner's card first"
          claim="Suit War almost always ends."
          close={close}
        />
      </ul>
      <PageLink
        href={inTheLab}
        onOpen={() => {
          close();
          openLink(stores, inTheLab);
        }}
      >
        One deal proves little: try many in the Lab
      </PageLink>
    </>
  );
}
