import { type Command } from 'commander';
import { resultWords } from '../check/objections';
import { PLAYERS } from '../engine/cards';
import { roundLine } from '../explain/roundList';
import { ruleSetTitle } from '../explain/ruleText';
import { tellEnding, tellOpening, type Wording } from '../explain/sentences';
import { DEAL_LIMIT } from '../input/deal/deal';
import { readText } from '../node/files';
import { type Played, playGame } from '../node/play';
import { playerNames, whose } from '../words/names';
import {
  addDealFlags,
  addRuleFlags,
  examples,
  type Flags,
  maxRoundsOption,
  readerOf,
  seedOption,
} from './flags';
import { print, printJson, tell } from './output';

function* gameLog({ setup, names, recording, result }: Played): Generator<string> {
  const wording: Wording = { ...setup, names: playerNames(setup.preset, names) };
  yield `${ruleSetTitle(setup)}. Seed ${setup.seed}, game ${setup.game}.`;
  for (const player of PLAYERS)
    yield `${whose(wording.names[player])} hand: ${result.deal[player].join(' ')}`;
  yield tellOpening(wording);
  for (const steps of recording.rounds(1, result.rounds)) yield roundLine(steps, wording);
  yield tellEnding(result, wording);
  // In the form that the log check reads.
  if (result.outcome !== 'endless' && result.outcome !== 'undecided')
    yield `Result: ${resultWords(result.outcome)}.`;
  yield `Link: ${result.link}`;
}

async function play(flags: Flags): Promise<void> {
  const deal = flags.dealFile === undefined ? flags.deal : await readText(String(flags.dealFile), DEAL_LIMIT);
  const played = playGame(readerOf({ ...flags, deal }), (note) => tell(`Note: ${note}`));
  return flags.json ? printJson(played.result) : print(gameLog(played));
}

export function addCommand(program: Command): void {
  const command = program.command('play').description('play one game and print its rounds');
  addDealFlags(command, 'two hands')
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
