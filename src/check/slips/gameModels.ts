import type { Pair } from '../../engine/cards';
import { deckSize, halves } from '../../engine/rules';
import { firstSeen, type Script } from '../solve/script';
import { NEARBY, printedSizes } from '../solve/sizes';
import type { Fault, Theory } from '../solve/theory';
import type { Failure } from '../solve/trial';
import { turned } from './judgeModels';
import type { Model } from './model';

/** Hands of sizes that no line prints are tried only under known rules: with open ones, some would always fit. */
export function deckModels(theory: Theory, script: Script, areRulesOpen: boolean): Model[] {
  const [first, second] = halves(deckSize(theory));
  const usual = [0, -1, -2, 1].flatMap((one) =>
    NEARBY.map((more): Pair<number> => [first + one, second + one + more]),
  );
  const models = [
    [first, second] as Pair<number>,
    ...(printedSizes(script) ?? (script.has.has('count') || areRulesOpen ? [] : usual)),
  ].map((sizes): Model => ({
    slip: 'bad-deck',
    sentence:
      sizes[0] === first && sizes[1] === second
        ? 'The cards that were dealt are not one whole deck: a card is there twice, or is out of range.'
        : `The hands do not start with ${first} and ${second} cards.`,
    lookAt: 'resetDecks',
    fault: { hasBadDeck: true },
    changes: { sizes, deal: undefined },
  }));
  // When a card meets itself, > gives the round to player 2, and >= to player 1.
  const verdict: Fault['verdict'] = ([one, other], right) => (one === other ? turned(right) : right);
  return [...models, { ...models[0], fault: { hasBadDeck: true, verdict } }];
}

/** The slips in running the game and telling of it. */
export function gameModels({ pickup }: Theory, script: Script, { kind }: Failure): Model[] {
  const crash = firstSeen(script, 'crash');
  const misnamed = (sentence: string, fault: Model['fault'], lookAt: string): Model => ({
    slip: 'wrong-announcement',
    sentence,
    lookAt,
    fault,
  });
  const models: (Model | false)[] = [
    kind === 'verdict' &&
      misnamed(
        'The cards go to the right player, but the other one is named.',
        { namesLoser: true, ending: 'misnamed' },
        'doRound',
      ),
    script.has.has('round-won') &&
      pickup !== 'aside' && {
        slip: 'wrong-winner',
        sentence: 'The right player is named, but the other one is given the cards.',
        lookAt: 'doRound',
        fault: { verdict: (_, right) => turned(right), namesLoser: true },
      },
    pickup.endsWith('first') && {
      slip: 'wrong-order',
      sentence: 'The two won cards go under in either order, not in one fixed order.',
      lookAt: 'doRound',
      fault: {},
      changes: { pickup: 'random' },
    },
    kind === 'result' &&
      misnamed(
        'Every round that is shown is right, but the wrong result is announced.',
        { ending: 'misnamed' },
        'the main loop',
      ),
    kind === 'unfinished' && {
      slip: 'ends-early',
      sentence: 'The game is stopped while both players can still play.',
      lookAt: 'the main loop',
      fault: { ending: 'early' },
    },
    (crash !== undefined || kind === 'over' || kind === 'guard') && {
      slip: 'empty-hand',
      sentence: 'A card is drawn from an empty hand: nothing checks first that the player has enough.',
      lookAt: script.has.has('war') ? 'doWar' : 'the main loop',
      fault: { drawsFromEmpty: true },
      enough: Infinity,
    },
  ];
  return models.filter((model) => model !== false);
}
