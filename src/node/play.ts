import { forBoth, getText, type Pair } from '../engine/cards';
import { cardsOf } from '../engine/hand';
import type { Setup } from '../engine/setup';
import { writeLink } from '../input/link';
import type { OptionReader } from '../input/optionReader';
import { playOut, type Recording } from '../replay/recording';
import type { PlayResult } from './results';
import { type OnNote, readRulesAndDeal } from './typedDeal';

export interface Played {
  setup: Setup;
  names: Pair<string>;
  recording: Recording;
  result: PlayResult;
}

function readSetup(options: OptionReader, onNote?: OnNote): Setup {
  const { ruleSet, deal } = readRulesAndDeal(options, onNote);
  return { ...ruleSet, deal, seed: options.seed(ruleSet), game: options.field('game') ?? 0 };
}

export function playGame(options: OptionReader, onNote?: OnNote): Played {
  const setup = readSetup(options, onNote);
  const names = forBoth((player) => options.text(`p${player + 1}`) ?? '');
  const { recording, ending, lastHands } = playOut(setup);
  const result = {
    ...ending,
    deal: recording.gameAt(0).hands.map((hand) => cardsOf(hand).map(getText)),
    hands: lastHands().map((hand) => hand.map(getText)),
    seed: setup.seed,
    game: setup.game,
    link: writeLink({ setup, names }),
  };
  return { setup, names, recording, result };
}
