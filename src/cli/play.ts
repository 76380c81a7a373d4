import { type Command, Option } from 'commander';
import { forBoth, getText, PLAYERS } from '../engine/cards';
import type { Ending } from '../engine/ending';
import { cardsOf } from '../engine/hand';
import type { Deal, Setup } from '../engine/setup';
import { roundLine } from '../explain/roundList';
import { ruleSetTitle } from '../explain/ruleText';
import { type Wording, tellEnding, tellOpening } from '../explain/sentences';
import { DEAL_LIMIT, readDeal } from '../input/deal/deal';
import { writeLink } from '../input/link';
import { readText } from '../node/files';
import { playOut, type Recording } from '../replay/recording';
import { playerNames } from '../words/names';
import {
  addRuleFlags,
  examples,
  type Flags,
  maxRoundsOption,
  readFlag,
  readSeed,
  readRuleSet,
  seedOption,
} from './flags';
import { print, printJson, tell } from './output';

async function typedDeal(flags: Flags): Promise<Deal | undefined> {
  const numbers = readFlag(flags, 'numbers');
  const text = flags.dealFile === undefined ? flags.deal : await readText(String(flags.dealFile), DEAL_LIMIT);
  if (text === undefined) return undefined;
  const { deal, notes } = readDeal(String(text), numbers);
  for (const note of notes) tell(`Note: ${note}`);
  return deal;
}

const handsAt = (recording: Recording, round: number): string[][] =>
  recording.gameAt(round).hands.map((hand) => cardsOf(hand).map(getText));

function* gameLog(setup: Setup, wording: Wording, recording: Recording, ending: Ending): Generator<string> {
  yield `${ruleSetTitle(setup)}. Seed ${setup.seed}, game ${setup.game}.`;
  const deal = handsAt(recording, 0);
  for (const player of PLAYERS) yield `${wording.names[player]}'s hand: ${deal[player].join(' ')}`;
  yield tellOpening(wording);
  for (const steps of recording.rounds(1, ending.rounds)) yield roundLine(steps, wording);
  yield tellEnding(ending, wording);
}

async function play(flags: Flags): Promise<void> {
  const deal = await typedDeal(flags);
  const ruleSet = readRuleSet(flags, deal);
  const setup: Setup = {
    ...ruleSet,
    deal,
    seed: readSeed(flags, ruleSet),
    game: readFlag(flags, 'game') ?? 0,
  };
  const names = forBoth((player) => String(flags[`p${player + 1}`] ?? ''));
  const link = writeLink({ setup, names });
  const { recording, ending } = playOut(setup);
  if (flags.json) {
    const [dealt, hands] = [handsAt(recording, 0), handsAt(recording, ending.rounds)];
    return printJson({ ...ending, deal: dealt, hands, seed: setup.seed, game: setup.game, link });
  }
  await print(gameLog(setup, { ...setup, names: playerNames(setup.preset, names) }, recording, ending));
  return print([`Link: ${link}`]);
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play one game and print its rounds')
    .option('--deal <cards>', 'two hands, top card first, such as "AC 3C | 4C 2C"')
    .addOption(
      new Option('--deal-file <file>', 'a file that holds the deal; - is standard input').conflicts('deal'),
    )
    .option('--numbers <meaning>', 'what bare numbers in a deal are: ids or strengths (default: ids)')
    .addOption(seedOption())
    .option('--game <number>', 'which game of that seed (default: 0)')
    .option('--p1 <name>', "player 1's name")
    .option('--p2 <name>', "player 2's name")
    .addOption(maxRoundsOption())
    .addHelpText(
      'after',
      examples(
        'war-table play --seed 7',
        'war-table play --rules card-wars --p1 North --p2 South',
        'war-table play --deal "AC 3C | 4C 2C" --pickup winner-first',
        'war-table play --rules classic --face-down 1 --deal-file deal.txt --json',
      ),
    );
  addRuleFlags(command).action(play);
}
