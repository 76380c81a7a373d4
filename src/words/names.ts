import type { Pair, Player } from '../engine/cards';
import type { Preset } from '../engine/rules';
import { plainText } from './text';

export const PRESET_TITLES: Record<Preset, string> = {
  'suit-war': 'Suit War',
  'card-wars': 'Card Wars',
  classic: 'Classic',
};

export const roleOf = (preset: Preset, player: Player): string =>
  preset === 'card-wars' ? ['Defender', 'Attacker'][player] : `Player ${player + 1}`;

/** The typed names, with the preset's own where one is blank. */
export function playerNames(preset: Preset, typed: Pair<string>): Pair<string> {
  const name = (player: Player): string => plainText(typed[player]).trim() || roleOf(preset, player);
  return [name(0), name(1)];
}

const PRONOUNS = new Map([
  ['you', 'Your'],
  ['i', 'My'],
  ['we', 'Our'],
  ['they', 'Their'],
]);

export const isPronoun = (name: string): boolean => PRONOUNS.has(name.toLowerCase());

/** "Ada wins", but "You win". */
export const does = (name: string, verb: string): string => `${name} ${verb}${isPronoun(name) ? '' : 's'}`;

/** "Ada's", but "Your". */
export const whose = (name: string): string => PRONOUNS.get(name.toLowerCase()) ?? `${name}'s`;
