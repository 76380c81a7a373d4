import { opponent, type Player, PLAYERS } from '../../engine/cards';
import { grouped } from '../../words/numbers';
import { capitalised } from '../../words/text';
import type { Place } from '../solve/places';
import type { Pot, Theory } from '../solve/theory';
import { turned } from './judgeModels';
import type { Model } from './model';

/** Some of a pot's cards, with words for them. */
type Part = [words: string, pick: (pot: Pot) => Place[]];
/** The rounds in which a slip is made. */
type Occasion = [words: string, applies: (pot: Pot) => boolean];

const isWar = (pot: Pot): boolean => pot.faceUpAt.length > 1;

const OWNERS: [string, (pot: Pot) => readonly Player[]][] = [
  ['the', () => PLAYERS],
  ["the loser's", ({ winner }) => [opponent(winner)]],
  ["the winner's", ({ winner }) => [winner]],
];

/** Each is told a card's position among its owner's, counting from 1, and the positions of the face-up ones. */
const WAR_CARDS: [string, (position: number, faceUp: number[]) => boolean][] = [
  ['face-down cards', (position, faceUp) => !faceUp.includes(position)],
  ['tied cards', (position) => position === 1],
  ['tied cards', (position, faceUp) => faceUp.slice(0, -1).includes(position)],
  ['deciding cards', (position, faceUp) => position === faceUp.at(-1)],
  ['tied and face-down cards', (position, faceUp) => position !== faceUp.at(-1)],
  ['face-down and deciding cards', (position) => position > 1],
  ['cards from before the last tie', (position, faceUp) => position < (faceUp.at(-2) ?? 0)],
  [
    'cards from before the last war',
    (position, faceUp) => faceUp.length > 2 && position <= (faceUp.at(-2) ?? 0),
  ],
  [
    'cards from the first of two wars',
    (position, faceUp) => position > 1 && position <= (faceUp.at(-2) ?? 0),
  ],
  ['cards', () => true],
];

const WAR_PARTS = OWNERS.flatMap(([whose, owners]) =>
  WAR_CARDS.map(([which, isAmong]): Part => [
    `${whose} ${which}`,
    (pot) =>
      owners(pot).flatMap((player) => {
        const faceUp = pot.faceUpAt.map((positions) => positions[player]);
        return pot.laid[player].filter((_, index) => isAmong(index + 1, faceUp));
      }),
  ]),
);

const PLAIN_PARTS = OWNERS.map(([whose, owners], index): Part => [
  index === 0 ? 'both cards' : `${whose} card`,
  (pot) => owners(pot).flatMap((player) => pot.laid[player]),
]);

function movesOf([when, applies]: Occasion, [which, pick]: Part, lookAt: string): Model[] {
  const picked = (pot: Pot): Place[] => (applies(pot) ? pick(pot) : []);
  const without = (pot: Pot): Place[] => {
    const gone = picked(pot);
    return pot.places.filter((place) => !gone.includes(place));
  };
  const twice = (pot: Pot): Place[] => {
    const doubled = picked(pot);
    return pot.places.flatMap((place) => (doubled.includes(place) ? [place, place] : [place]));
  };
  const told = (slip: 'lost' | 'added-twice', what: string, fault: Model['fault']): Model => ({
    slip,
    sentence: `${capitalised(when)}, ${what}.`,
    lookAt,
    fault: { ...fault, doublesCards: slip === 'added-twice' },
  });
  const addedTwice = `the winner is given ${which} twice`;
  return [
    told('lost', `nobody is given ${which}`, { takes: without }),
    told('added-twice', addedTwice, { takes: twice }),
    told('added-twice', addedTwice, { takes: (pot) => [...pot.places, ...picked(pot)] }),
    told('added-twice', `${addedTwice}, in place of the rest`, {
      takes: (pot) => (applies(pot) ? [...picked(pot), ...picked(pot)] : pot.places),
    }),
    told('added-twice', `both players are given ${which}`, { keeps: picked }),
  ];
}

const byWinner = ([when, applies]: Occasion): Occasion[] => [
  [when, applies],
  ...PLAYERS.map((player): Occasion => [
    `${when} that player ${player + 1} wins`,
    (pot) => pot.winner === player && applies(pot),
  ]),
];

/** The slips in taking the cards of a round, made every time. */
export function potModels({ tie, sumEleven }: Theory, hadWar: boolean): Model[] {
  const always = byWinner(['in every round', () => true]);
  const plain = byWinner(['in every round', (pot) => !isWar(pot)]);
  const wars = hadWar ? byWinner(['after a war', isWar]) : [];
  const destroys = tie === 'destroy' || sumEleven ? (['uncounted', 'counted'] as const) : [];
  return [
    ...[...always, ...wars, ...(hadWar ? plain : [])].map(([when, putsOnTop]): Model => ({
      slip: 'pot-on-top',
      sentence: `${capitalised(when)}, the won cards go on top of the hand, not under it.`,
      lookAt: 'addCardToBottom',
      fault: { putsOnTop },
    })),
    // The likelier come first, since the search may not reach the last.
    ...[0, 1, 2].flatMap((which) => [
      ...WAR_PARTS.flatMap((part) => (hadWar ? movesOf(wars[which], part, 'doWar') : [])),
      ...PLAIN_PARTS.flatMap((part) => movesOf(plain[which], part, 'doRound')),
    ]),
    ...destroys.map((keepsDestroyed): Model => ({
      slip: 'destroyed',
      sentence: 'Destroyed cards are played again: the cursor does not skip them.',
      lookAt: 'doRound',
      fault: { keepsDestroyed },
    })),
  ];
}

/** The slips that could have been made in this round, or from it on. */
export function slipsInRound(round: number): Model[] {
  const when = `in round ${grouped(round)}`;
  const occasions: Occasion[] = [
    [when, (pot) => pot.round === round],
    [`from round ${grouped(round)} on`, (pot) => pot.round >= round],
  ];
  return [
    {
      slip: 'wrong-winner',
      sentence: `${capitalised(when)}, the wrong player is given the cards.`,
      lookAt: 'isBetter',
      fault: { verdict: (_, right, now) => (now === round ? turned(right) : right) },
    },
    {
      slip: 'wrong-order',
      sentence: `${capitalised(when)}, the two cards go under in the wrong order.`,
      lookAt: 'doRound',
      fault: { takes: ({ places, round: now }) => (now === round ? places.toReversed() : places) },
    },
    ...occasions.flatMap((occasion) =>
      PLAIN_PARTS.slice(1).flatMap((part) => movesOf(occasion, part, 'doRound')),
    ),
  ];
}
