import { type Card, forBoth, FULL_DECK, PLAYERS } from '../../../engine/cards';
import type { Checkpoint } from '../../../processing/run/machine';
import { HALF_DECK } from '../conventions/evidence';
import { POINTER_KINDS, type Roles } from '../conventions/roles';
import { hiddenGlobal, loopOver } from '../hints';
import { isCard } from '../standIns';
import type { TestRun, Tests } from '../testRun';
import { cardsOf, contentOf, expectBins } from './hands';
import { expectMixing, flawIn } from './mixing';
import { SketchTable } from './table';

const DEALT = { top: 0, bottom: HALF_DECK };

function expectHands(run: TestRun, table: SketchTable, call: string): void {
  for (const player of PLAYERS) {
    const global = table.global(player, 'hand');
    const bins = table.bins(player);
    const name = table.nameOf(player);
    if (!global && table.mayHideRoles) table.giveUp();
    if (!global) {
      const hint = run.sketch.program.globals
        .map((one) => one.type === 'int[]' && hiddenGlobal(run, one))
        .find(Boolean);
      run.fail(
        `${call} does not deal the cards into two global arrays, one for each player.`,
        undefined,
        hint || undefined,
      );
    }
    const hint = hiddenGlobal(run, global.variable) ?? table.hintOn(player, 'bottom');
    if (bins.length < FULL_DECK)
      run.fail(
        `After ${call}, ${name} ${bins.length > 0 ? `has ${bins.length} bins` : 'has not been made'}. A hand needs ${FULL_DECK}, since a player can win every card.`,
        global.variable.at,
        hint,
      );
    if (bins.length !== run.conventions.size && run.sketch.reach.resetDecks.makes.has(global.variable))
      run.fail(
        `${call} makes ${name} with ${bins.length} bins, but the rest of the sketch is written for ${run.conventions.size}.`,
      );
    if (bins === table.bins(1) && player === 0)
      run.fail(`After ${call}, both hands are one and the same array.`);
    const gap = bins.slice(0, HALF_DECK).findIndex((value) => !isCard(value));
    const at = run.writtenAt(bins, gap);
    if (gap >= 0)
      run.fail(
        `${call} left ${contentOf(bins[gap], run.conventions)} in bin ${gap} of ${name}. Bins 0 to ${HALF_DECK - 1} should all hold cards.`,
        at ?? loopOver(run, bins, 'write'),
        hint,
      );
    expectBins(run, call, name, bins, [...bins].fill(run.conventions.noCard, HALF_DECK), hint);
  }
}

function deal(run: TestRun, table: SketchTable, roles: Roles, call: string): Card[] {
  table.show(table.pictures());
  run.call(call, []);
  expectHands(run, table, call);
  const cards = PLAYERS.flatMap((player) => table.bins(player).slice(0, HALF_DECK));
  const fault = flawIn(cards);
  if (fault) {
    const at = run.writtenAt(table.bins(fault.index < HALF_DECK ? 0 : 1), fault.index % HALF_DECK);
    run.fail(`${call} does not deal one whole deck: ${fault.flaw}.`, at);
  }
  table.expectPointers(call, [DEALT, DEALT]);
  for (const kind of POINTER_KINDS) {
    if (PLAYERS.every((player) => table.global(player, kind))) continue;
    if (roles.isRoundUnusual || table.mayHideRoles) table.giveUp();
    run.fail(
      `${call} deals the cards, but it does not set two global variables to ${DEALT[kind]}, as the ${kind}s of the two hands.`,
    );
  }
  return cards;
}

export const resetDecks =
  (roles: Roles, undealt: Checkpoint): Tests =>
  (run) => {
    const table = new SketchTable(run, roles);
    const cards = cardsOf(run.conventions);
    run.restart(undealt);
    deal(run, table, roles, 'resetDecks()');
    // The second of these leaves a card in the last bin of each hand, and the third is a game that is over.
    for (const [count, ...tops] of [
      [20, 3, 7],
      [30, -4, -9],
      [cards.length, 11, 40],
      [0, 26, 30],
    ]) {
      table.arrange(
        [cards.slice(0, count), cards.slice(count)],
        forBoth((player) => tops[player]),
      );
      deal(run, table, roles, 'In mid-game, resetDecks()');
    }
    const draw = (): Card[] => {
      run.restart(undealt);
      return deal(run, table, roles, 'resetDecks()');
    };
    const placeOf = (index: number): string =>
      `bin ${index % HALF_DECK} of ${table.nameOf(index < HALF_DECK ? 0 : 1)}`;
    expectMixing(run, 'resetDecks()', 40, draw, placeOf);
    return undefined;
  };
