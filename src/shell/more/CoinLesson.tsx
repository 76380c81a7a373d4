import { type ReactElement, useMemo } from 'react';
import { PageLink } from '../../components/PageLink';
import type { Rules } from '../../engine/rules';
import type { Setup } from '../../engine/setup';
import { tellEnding } from '../../explain/sentences';
import { writeLink } from '../../input/link';
import { type Plan, planFor } from '../../input/plan';
import { presetRuleSet } from '../../input/ruleSet';
import { playOut } from '../../replay/recording';
import { COIN_SETS } from '../../simulate/questions';
import { ShareChart } from '../../table/controls/ShareChart';
import { currentDisplay, currentLink, openLink } from '../../table/links';
import { playerNames } from '../../words/names';
import styles from './tiles.module.css';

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
  const setup: Setup = useMemo(
    () => ({ ...presetRuleSet('suit-war', { pickup }), seed: SEED, game: 0 }),
    [pickup],
  );
  const { recording, ending } = useMemo(() => playOut(setup), [setup]);
  const round = ending.loop ? ending.rounds - ROUNDS_BEFORE_PROOF : 0;
  const { names, arrays, table } = currentDisplay();
  const query = writeLink({ setup, names, arrays, table, position: { round, step: 0 } });
  const watch = (): void => {
    close();
    openLink(query);
  };
  return (
    <li>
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
  const link = currentLink();
  const plan: Plan = { ...planFor(link.setup), sets: COIN_SETS, run: 'games' };
  const inTheLab = writeLink({ ...link, view: 'lab', plan });
  return (
    <>
      <p>
        The winner of a round puts two cards under their pile, and Suit War flips a coin to choose which goes
        first. With no coin, the deal fixes the whole game, so a position that comes back once comes back for
        ever. Whether that happens depends on the order that you pick. Here is one deal, played both ways.
      </p>
      <ul className={styles.tiles}>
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
          openLink(inTheLab);
        }}
      >
        One deal proves little: try many in the Lab
      </PageLink>
    </>
  );
}
