import { forBoth, getText, type Pair } from '../engine/cards';
import { cardsOf } from '../engine/hand';
import type { Setup } from '../engine/setup';
import { readDeal } from '../input/deal/deal';
import { strengthsWarnings } from '../input/deal/strengths';
import { writeLink } from '../input/link';
import type { OptionReader } from '../input/optionReader';
import { playOut, type Recording } from '../replay/recording';
import type { PlayResult } from './results';

export interface Played {
  setup: Setup;
  names: Pair<string>;
  recording: Recording;
  result: PlayResult;
}

function readSetup(options: OptionReader, onNote?: (note: string) => void): Setup {
  const [numbers, text] = [options.field('numbers'), options.dealText()];
  const typed = text === undefined ? undefined : readDeal(text, numbers);
  for (const note of typed?.notes ?? []) onNote?.(note);
  const ruleSet = options.ruleSet(typed?.deal);
  const setting = (option: string, value: string): string => `${options.label(option)} ${value}`;
  for (const warning of strengthsWarnings(ruleSet.rules, typed, setting)) onNote?.(warning);
  return { ...ruleSet, deal: typed?.deal, seed: options.seed(ruleSet), game: options.field('game') ?? 0 };
}

/** `onNote` hears of all that was assumed in reading a typed deal. */
export function playGame(options: OptionReader, onNote?: (note: string) => void): Played {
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
