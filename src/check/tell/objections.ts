import { FULL_DECK, NO_CARD, type Pair } from '../../engine/cards';
import { generateDeck } from '../../engine/deck';
import type { Finish } from '../../engine/game';
import { judge } from '../../engine/judge';
import { explainBattle } from '../../explain/sentences';
import { cardLabel, NUMBER_NAMES, SUIT_NAMES } from '../../words/cards';
import { counted, grouped } from '../../words/numbers';
import { capitalised, listed } from '../../words/text';
import type { ArrayPair, Aspect } from '../findings';
import { cardsIn, isWholeCard, type Seen } from '../observations';
import type { Place } from '../solve/places';
import { OPENING, type Script, seenIn } from '../solve/script';
import { dealtHands } from '../solve/sizes';
import { countOf, leaderOf } from '../solve/table';
import type { Theory } from '../solve/theory';
import type { Failure } from '../solve/trial';
import { arraysFor } from './arrays';
import { deckFaults } from './decks';
import { faceWords, placeWords } from './faces';

interface Told {
  aspect: Aspect;
  expected: string;
  found: string;
  /** The function that printed it, if that is certain. */
  lookAt?: string;
  /** An earlier line that this one contradicts. */
  earlierLine?: number;
  arrays?: ArrayPair;
}

interface Scene {
  script: Script;
  theory: Theory;
  names: Pair<string>;
}

type FailureOf<Kind> = Failure & { kind: Kind };

const countsOf = ({ table }: Failure, { names }: Scene): string =>
  `${names[0]} has ${counted(countOf(table, 0), 'card')} and ${names[1]} has ${countOf(table, 1)}`;

const resultWords = (finish: Finish, { names }: Scene): string =>
  finish === 'draw' ? 'it is a draw' : `${names[finish === 'p1' ? 0 : 1]} has won`;

/** Where a card that cannot be played is instead, as a clause. */
function whereIs(
  { player, face, place, table }: FailureOf<'card'>,
  holder: Place | undefined,
  { names }: Scene,
): string {
  if (!holder?.line)
    return face >= FULL_DECK && place && !placeWords(place) ? ', and the deck has no more of those' : '';
  const owner = table.hands.findIndex(({ places }) => places.includes(holder));
  if (owner < 0) return `, which was played on line ${grouped(holder.line)}`;
  return owner === player ? ', which lies further down that hand' : `, which ${names[owner]} holds`;
}

function rightCard(place: Place): string {
  const right = placeWords(place);
  if (place.wonIn === 0)
    return right ? `${right}, from the deal` : 'a card from the deal that has not been seen yet';
  return `${right ? `${right},` : 'one of the cards'} won in round ${grouped(place.wonIn)}`;
}

function tellCard(failure: FailureOf<'card'>, scene: Scene): Told {
  const { player, face, place, table } = failure;
  const name = scene.names[player];
  const found = `${name} plays ${faceWords(face)}`;
  if (!place) return { aspect: 'ending', expected: `${name} has no card left.`, found: `${found}.` };
  const holder = isWholeCard(face) ? table.pack.holders?.[face] : undefined;
  const isDeal =
    place.wonIn === 0 && face !== NO_CARD && (scene.theory.deal !== undefined || table.rounds === 1);
  return {
    aspect: isDeal ? 'deal' : 'order',
    expected: `${name} plays ${rightCard(place)}.`,
    found: `${found}${whereIs(failure, holder, scene)}.`,
    earlierLine: place.line || holder?.line || undefined,
  };
}

function tellVerdict({ verdict, faces, at }: FailureOf<'verdict'>, { script, theory, names }: Scene): Told {
  const seen = script.observations[at] as Seen<'round-won' | 'claim' | 'is-better'>;
  const won = verdict === 'p1' || verdict === 'p2';
  const winner = verdict === 'p1' ? 0 : 1;
  const judgement = faces.every(isWholeCard) ? judge(theory, faces) : undefined;
  let expected = won
    ? `${capitalised(faceWords(faces[winner]))} beats ${faceWords(faces[1 - winner])}.`
    : `${capitalised(listed(faces.map(faceWords)))} ${verdict === 'war' ? 'start a war' : 'are destroyed'}.`;
  if (judgement?.verdict === verdict) expected = explainBattle({ cards: faces, judgement }, theory);
  const told = { aspect: 'comparison' } as const;
  if (seen.kind === 'is-better')
    return { ...told, expected, found: `isBetter gives ${seen.result}.`, lookAt: 'isBetter' };
  const claims = { tie: 'a tie', war: 'a war', destroyed: 'that they are destroyed' };
  return {
    ...told,
    expected: won ? `${expected} ${names[winner]} takes the round.` : expected,
    found: `The log announces ${seen.kind === 'claim' ? claims[seen.what] : `that ${names[seen.player]} wins`}.`,
  };
}

function tellDealt(seen: Seen<'hand'>, failure: Failure, { script, theory, names }: Scene): string {
  const dealt = dealtHands(script);
  const isPart = !dealt[0] || !dealt[1];
  const faults = deckFaults(
    dealt.flatMap((faces) => faces ?? []),
    theory.deal?.flat() ?? generateDeck(theory),
    isPart,
  );
  const cards = cardsIn(seen.faces).length;
  if (cards !== countOf(failure.table, seen.player))
    faults.unshift(`${names[seen.player]} has ${counted(cards, 'card')}`);
  return faults.length > 0 ? `${capitalised(faults.join('; '))}.` : 'The cards lie otherwise.';
}

function tellHand(failure: Failure, scene: Scene): Told {
  const { table, at } = failure;
  const seen = scene.script.observations[at] as Seen<'hand'>;
  const arrays = arraysFor(seen, table, scene.theory);
  const [name, count] = [scene.names[seen.player], counted(countOf(table, seen.player), 'card')];
  if (table.rounds === 0) {
    const from = scene.theory.deal ? 'of the deal that was set' : 'from one whole deck';
    const expected = `${name} is dealt ${count} ${from}.`;
    return { aspect: 'deal', expected, found: tellDealt(seen, failure, scene), arrays };
  }
  const [bin = 0] = arrays.wrongBins;
  const [right, found] = [arrays.expected, arrays.found].map(({ bins }) =>
    (bins[bin] ?? NO_CARD) === NO_CARD ? 'no card' : faceWords(bins[bin]),
  );
  return {
    aspect: 'order',
    expected: `${name} holds ${count}, with ${right} in bin ${bin}.`,
    found: `The log shows ${cardsIn(seen.faces).length}, with ${found} in bin ${bin}.`,
    arrays,
  };
}

function tellDeck({ at }: Failure, { script, theory }: Scene): Told {
  const { faces, stage } = script.observations[at] as Seen<'deck'>;
  const deck = generateDeck(theory);
  const wasWhole = seenIn(script, 'deck', OPENING).some(([, earlier]) => earlier < at);
  return {
    aspect: 'deal',
    expected: `The deck has each of its ${deck.length} cards once.`,
    found: `${wasWhole ? 'After the shuffle, ' : 'In this one, '}${deckFaults(faces, deck).join('; ') || 'a bin is empty'}.`,
    lookAt: wasWhole || stage === 'shuffled' ? 'shuffleDeck' : 'generateDeck',
  };
}

function tellDecoding({ expected, at }: FailureOf<'count' | 'score' | 'decode'>, { script }: Scene): Told {
  const { id, part, result } = script.observations[at] as Seen<'decode'>;
  const words = {
    card: [`${id} is ${cardLabel(id)}.`, `The log makes it ${faceWords(result)}.`, 'getText'],
    suit: [`${id} / 13 is ${expected}, ${SUIT_NAMES[expected]}.`, `getSuit gives ${result}.`, 'getSuit'],
    number: [
      `${id} % 13 is ${expected}, the ${NUMBER_NAMES[expected]}.`,
      `getNumber gives ${result}.`,
      'getNumber',
    ],
  }[part];
  return { aspect: 'deal', expected: words[0], found: words[1], lookAt: words[2] };
}

function tellTally(
  { kind, expected, at, table }: FailureOf<'count' | 'score' | 'decode'>,
  { script, names }: Scene,
): Told {
  const { player, value } = script.observations[at] as Seen<'count' | 'score'>;
  return {
    aspect: table.rounds === 0 ? 'deal' : 'order',
    expected: `${names[player]} has ${kind === 'count' ? counted(expected, 'card') : `a score of ${expected}`}.`,
    found: `The log says ${grouped(value)}.`,
  };
}

function tellReplay(
  { kind, at, earlierLine }: FailureOf<'spare' | 'straight-back'>,
  { script, names }: Scene,
): Told {
  const { player, face } = script.observations[at] as Seen<'play'>;
  const since = `line ${grouped(earlierLine)}`;
  const [expected, why] =
    kind === 'straight-back'
      ? [
          'Won cards come back only after the rest of the hand.',
          `which was only just played, on ${since}. That happens again and again`,
        ]
      : isWholeCard(face)
        ? ['A card is in one place at a time.', `which ${names[1 - player]} has (${since})`]
        : ['A deck has four cards of each number.', `and ${names[1 - player]} holds four of those`];
  return {
    aspect: 'order',
    expected,
    found: `${names[player]} plays ${faceWords(face)}, ${why}.`,
    earlierLine,
  };
}

/** What was expected, beside what was found. */
export function tellObjection(failure: Failure, scene: Scene): Told {
  const { names, script, theory } = scene;
  const ending = { aspect: 'ending' } as const;
  const claimed = (): string => {
    const { player } = script.observations[failure.at] as Seen<'game-won'>;
    return `The log announces ${player === undefined ? 'a draw' : `that ${names[player]} wins the game`}.`;
  };
  switch (failure.kind) {
    case 'card':
      return tellCard(failure, scene);
    case 'verdict':
      return tellVerdict(failure, scene);
    case 'spare':
    case 'straight-back':
      return tellReplay(failure, scene);
    case 'total':
      return {
        aspect: 'order',
        expected: `The two counts add up to ${failure.total}, as they did before.`,
        found: `${failure.values.join(' + ')} is ${failure.values[0] + failure.values[1]}, and they never add up to ${failure.total} again.`,
      };
    case 'unpaid': {
      const { player, value } = script.observations[failure.at] as Seen<'score'>;
      return {
        aspect: 'comparison',
        expected: `${names[player]} wins the round, and so gains on ${names[1 - player]}.`,
        found: `${names[player]} has a score of ${grouped(value)}, and has gained nothing on ${names[1 - player]}.`,
      };
    }
    case 'against-score':
      return {
        ...ending,
        expected: `The scores are ${failure.values.join(' and ')}, so ${resultWords(leaderOf(failure.values), scene)}.`,
        found: claimed(),
      };
    case 'hand':
      return tellHand(failure, scene);
    case 'deck':
      return tellDeck(failure, scene);
    case 'decode':
      return tellDecoding(failure, scene);
    case 'count':
    case 'score':
      return tellTally(failure, scene);
    case 'pointer': {
      const seen = script.observations[failure.at] as Seen<'hand'>;
      return {
        aspect: 'order',
        expected: `${names[seen.player]}'s ${failure.name} is ${failure.expected}.`,
        found: `The log says ${failure.found}.`,
        arrays: arraysFor(seen, failure.table, theory),
      };
    }
    case 'face-down':
      return {
        aspect: 'order',
        expected: `${names[failure.player]} lays ${counted(failure.expected, 'card')} face down.`,
        found: `The log shows ${failure.found}.`,
      };
    case 'over':
    case 'result': {
      const why = failure.table.cutShort ? 'A war cannot be fought' : countsOf(failure, scene);
      const [first, second] = failure.table.won.cards;
      const basis = theory.pickup === 'aside' ? `The pass is over with ${first} cards won to ${second}` : why;
      const found = failure.kind === 'over' ? 'Another card is played.' : claimed();
      return { ...ending, expected: `${basis}, so ${resultWords(failure.finish, scene)}.`, found };
    }
    case 'unfinished':
      return { ...ending, expected: `${countsOf(failure, scene)}, so the game goes on.`, found: claimed() };
    case 'stuck':
      return {
        aspect: 'ending',
        expected: `${countsOf(failure, scene)}, so the war is fought or the game ends.`,
        found: 'It is announced again and again, and no card is laid.',
      };
    case 'guard':
      return {
        aspect: 'order',
        expected: 'No guard fails in a game that follows the rules.',
        found: 'The program reports an error of its own.',
      };
    case 'crash':
      return {
        aspect: 'ending',
        expected: 'The program runs to its end.',
        found: 'It crashes.',
      };
  }
}
