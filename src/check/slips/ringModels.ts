import { FULL_DECK, NO_CARD } from '../../engine/cards';
import { deckSize, layoutOf } from '../../engine/rules';
import type { Cause } from '../findings';
import type { Family } from '../solve/families';
import { firstSeen, type Script } from '../solve/script';
import type { Theory } from '../solve/theory';
import { FaultyRing, type RingFaults } from './faultyRing';
import type { Model } from './model';

/** What a program does once its array is spoilt depends on its guards, which come in too many kinds to model. */
const ENOUGH = 12;

const ON_TAKEN_BIN = ['overwrite', 'skip', 'stay'] as const;

const DROPPED_BOTTOMS: [RingFaults['dropsBottom'], string][] = [
  [() => true, 'is never stored'],
  [(call) => call === 0, 'for the first of the won cards is not stored'],
  [(call) => call === 1, 'for the second of the won cards is not stored'],
];

type Variation = [Cause, Omit<RingFaults, 'length'>];

function pointerSlips(whose: string): Variation[] {
  const noMod = (pointer: string, lookAt: string): Cause => ({
    slip: 'no-mod',
    sentence: `${whose}${pointer} runs off the end of the array: it is not wrapped to 0 with % length.`,
    lookAt,
  });
  const top: Cause = {
    slip: 'pointer-not-stored',
    sentence: `${whose}top stays where it is: what removeTopCard returns is not stored.`,
    lookAt: 'doRound',
  };
  return [
    [noMod('bottom', 'addCardToBottom'), { bottomWrapsAt: Infinity }],
    [noMod('top', 'removeTopCard'), { topWrapsAt: Infinity }],
    [top, { dropsTop: true }],
    [top, { dropsTop: true, leavesCards: true }],
    [top, { dropsTop: true, dropsBottom: () => true }],
    ...DROPPED_BOTTOMS.flatMap(([dropsBottom, how]) =>
      ON_TAKEN_BIN.map((onTakenBin): Variation => {
        const sentence = `${whose}bottom that addCardToBottom returns ${how}, so two cards go for one bin.`;
        return [
          { slip: 'pointer-not-stored', sentence, lookAt: 'doRound' },
          { dropsBottom, onTakenBin },
        ];
      }),
    ),
  ];
}

function binSlips(length: number): Variation[] {
  const notCleared: Cause = {
    slip: 'bin-not-cleared',
    sentence: 'A played card is left in its bin: NO_CARD is never written there.',
    lookAt: 'removeTopCard',
  };
  const notReset: Cause = {
    slip: 'not-reset',
    sentence:
      'Bins that should be empty hold 0, which is the ace of clubs: they were never filled with NO_CARD.',
    lookAt: 'resetHand',
  };
  const stale = (how: string, lookAt: string): Cause => ({
    slip: 'stale-bin',
    sentence: `A bin is read again with its old card in it: ${how}.`,
    lookAt,
  });
  const inDeal: Cause = {
    slip: 'pointer-not-stored',
    sentence:
      'In the deal, the bottom that addCardToBottom returns is not stored, so every card goes into bin 0.',
    lookAt: 'resetDecks',
  };
  return [
    ...ON_TAKEN_BIN.flatMap((onTakenBin): Variation[] => [
      [notCleared, { leavesCards: true, onTakenBin }],
      [notReset, { startsWithZeros: true, onTakenBin }],
    ]),
    [inDeal, { dropsBottomInDeal: true }],
    [
      stale('the card that should wrap round to bin 0 is never written', 'addCardToBottom'),
      { leavesCards: true, missesWrap: true },
    ],
    ...[length / 2, length - 1].map((topWrapsAt): Variation => [
      stale(`top wraps at ${topWrapsAt}, and the array has ${length} bins`, 'removeTopCard'),
      { leavesCards: true, topWrapsAt },
    ]),
  ];
}

function lengthOf(theory: Theory, script: Script): number {
  const [hand, crash] = [firstSeen(script, 'hand'), firstSeen(script, 'crash')];
  return Math.max(deckSize(theory), hand?.faces.length ?? 0, Math.min(crash?.index ?? 0, 256));
}

/** Whether anything says that the hands are rings: Suit War's rules, an array, a pointer, a guard, or index 52. */
export const showsRing = ({ ruleSet, isWorkedOut }: Family, { observations, faces }: Script): boolean =>
  (ruleSet.preset === 'suit-war' && !isWorkedOut) ||
  faces.includes(NO_CARD) ||
  observations.some(
    (seen) =>
      seen.kind === 'guard' ||
      (seen.kind === 'crash' && seen.index === FULL_DECK) ||
      (seen.kind === 'hand' && (seen.top !== undefined || seen.faces.includes(NO_CARD))),
  );

/** The slips of a hand that is kept in a ring. */
export function ringModels(theory: Theory, script: Script): Model[] {
  if (layoutOf(theory) !== 'ring' || theory.pickup === 'aside') return [];
  const length = lengthOf(theory, script);
  const crash = firstSeen(script, 'crash');
  // A pointer that is not wrapped leaves the array at its length, and nowhere else.
  const mayOverrun = !crash || (crash.cause !== 'empty' && (crash.index ?? length) === length);
  const variations = [undefined, 0, 1].flatMap((only) =>
    [
      ...pointerSlips(only === undefined ? 'The ' : `Player ${only + 1}'s `),
      ...(only === undefined ? binSlips(length) : []),
    ].map((variation) => ({ only, variation })),
  );
  return variations.flatMap(({ only, variation: [cause, faults] }) =>
    cause.slip === 'no-mod' && !mayOverrun
      ? []
      : [false, true].map((keepsCount) => ({
          ...cause,
          enough: cause.slip === 'no-mod' ? Infinity : ENOUGH,
          fault: {
            doublesCards: true,
            hand: (dealt, player) =>
              FaultyRing.dealt(
                { length, ...((only ?? player) === player && { ...faults, keepsCount }) },
                dealt,
              ),
          },
        })),
  );
}
