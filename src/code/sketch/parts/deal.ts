import { type Card, forBoth, FULL_DECK, PLAYERS } from '../../../engine/cards';
import type { Checkpoint } from '../../../processing/run/machine';
import { HALF_DECK } from '../conventions/evidence';
import { POINTER_KINDS, type Roles } from '../conventions/roles';
import type { Exam, Questions } from '../exam';
import { hiddenGlobal } from '../hints';
import { isCard } from '../standIns';
import { cardsOf, contentOf, expectBins } from './hands';
import { expectMixing, flawIn } from './mixing';
import { SketchTable } from './table';

const DEALT = { top: 0, bottom: HALF_DECK };

function expectHands(exam: Exam, table: SketchTable, call: string): void {
  for (const player of PLAYERS) {
    const [holder, bins, name] = [table.holder(player, 'hand'), table.bins(player), table.nameOf(player)];
    if (!holder && table.mayHideRoles) table.giveUp();
    if (!holder) {
      const hint = exam.sketch.program.globals
        .map((one) => one.type === 'int[]' && hiddenGlobal(exam, one))
        .find(Boolean);
      exam.fail(
        `${call} does not deal the cards into two global arrays, one for each player.`,
        undefined,
        hint || undefined,
      );
    }
    const hint = hiddenGlobal(exam, holder.variable) ?? table.hintOn(player, 'bottom');
    if (bins.length < FULL_DECK)
      exam.fail(
        `After ${call}, ${name} ${bins.length > 0 ? `has ${bins.length} bins` : 'has not been made'}. A hand needs ${FULL_DECK}, since a player can win every card.`,
        holder.variable.at,
        hint,
      );
    if (bins.length !== exam.conventions.size && exam.sketch.reach.resetDecks.makes.has(holder.variable))
      exam.fail(
        `${call} makes ${name} with ${bins.length} bins, but the rest of the sketch is written for ${exam.conventions.size}.`,
      );
    if (bins === table.bins(1) && player === 0)
      exam.fail(`After ${call}, both hands are one and the same array.`);
    const gap = bins.slice(0, HALF_DECK).findIndex((value) => !isCard(value));
    const at = exam.writtenAt(bins, gap);
    if (gap >= 0)
      exam.fail(
        `${call} left ${contentOf(bins[gap], exam.conventions)} in bin ${gap} of ${name}. Bins 0 to ${HALF_DECK - 1} should all hold cards.`,
        at,
        hint,
      );
    expectBins(exam, call, name, bins, [...bins].fill(exam.conventions.noCard, HALF_DECK), hint);
  }
}

function deal(exam: Exam, table: SketchTable, roles: Roles, call: string): Card[] {
  table.show(table.pictures());
  exam.call(call, []);
  expectHands(exam, table, call);
  const cards = PLAYERS.flatMap((player) => table.bins(player).slice(0, HALF_DECK));
  const fault = flawIn(cards);
  if (fault) {
    const at = exam.writtenAt(table.bins(fault.index < HALF_DECK ? 0 : 1), fault.index % HALF_DECK);
    exam.fail(`${call} does not deal one whole deck: ${fault.flaw}.`, at);
  }
  table.expectPointers(call, [DEALT, DEALT]);
  for (const kind of POINTER_KINDS) {
    if (PLAYERS.every((player) => table.holder(player, kind))) continue;
    if (roles.isRoundUnusual || table.mayHideRoles) table.giveUp();
    exam.fail(
      `${call} deals the cards, but it does not set two global variables to ${DEALT[kind]}, as the ${kind}s of the two hands.`,
    );
  }
  return cards;
}

export const resetDecks =
  (roles: Roles, undealt: Checkpoint): Questions =>
  (exam) => {
    const [table, cards] = [new SketchTable(exam, roles), cardsOf(exam.conventions)];
    exam.restart(undealt);
    deal(exam, table, roles, 'resetDecks()');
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
      deal(exam, table, roles, 'In mid-game, resetDecks()');
    }
    const draw = (): Card[] => {
      exam.restart(undealt);
      return deal(exam, table, roles, 'resetDecks()');
    };
    const placeOf = (index: number): string =>
      `bin ${index % HALF_DECK} of ${table.nameOf(index < HALF_DECK ? 0 : 1)}`;
    expectMixing(exam, 'resetDecks()', 40, draw, placeOf);
    return undefined;
  };
