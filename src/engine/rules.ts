import type { Pair } from './cards';

export const CHOICES = {
  ace: ['low', 'high'],
  compare: ['rank', 'card-wars'],
  tie: ['suit', 'war', 'destroy'],
  shortWar: ['lose', 'last-card', 'draw'],
  pickup: ['random', 'winner-first', 'loser-first', 'p1-first', 'p2-first', 'reshuffle', 'aside'],
  atLimit: ['undecided', 'most-cards'],
  shuffle: ['fair', 'naive'],
} as const;

export const RANGES = { faceDown: [0, 5], loseAt: [0, 25], ranks: [1, 13], suits: [1, 4] } as const;

export type Rules = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  readonly [Name in keyof typeof RANGES]: number;
} & { readonly sumEleven: boolean };

export type OptionName = keyof Rules;
export type OptionValue = Rules[OptionName];

const SUIT_WAR: Rules = {
  ace: 'low',
  compare: 'rank',
  tie: 'suit',
  faceDown: 3,
  shortWar: 'lose',
  sumEleven: false,
  pickup: 'random',
  loseAt: 0,
  atLimit: 'undecided',
  shuffle: 'fair',
  ranks: 13,
  suits: 4,
};

export const PRESET_NAMES = ['suit-war', 'card-wars', 'classic'] as const;
export type Preset = (typeof PRESET_NAMES)[number];

export const PRESETS: Record<Preset, Rules> = {
  'suit-war': SUIT_WAR,
  'card-wars': {
    ...SUIT_WAR,
    ace: 'high',
    compare: 'card-wars',
    tie: 'destroy',
    sumEleven: true,
    pickup: 'winner-first',
    loseAt: 10,
  },
  classic: { ...SUIT_WAR, ace: 'high', tie: 'war' },
};

export const OPTION_NAMES = Object.keys(SUIT_WAR) as OptionName[];
export const DEFAULT_MAX_ROUNDS = 1_000_000;

export function valuesOf(option: OptionName): readonly OptionValue[] {
  if (option === 'sumEleven') return [true, false];
  if (option in CHOICES) return CHOICES[option as keyof typeof CHOICES];
  const [low, high] = RANGES[option as keyof typeof RANGES];
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}

export const layoutOf = (rules: Rules): 'ring' | 'sweep' => (rules.tie === 'destroy' ? 'sweep' : 'ring');

/** With no chance left after the deal, a position that comes back proves that the game never ends. */
export const hasFixedPickup = (rules: Rules): boolean =>
  rules.pickup !== 'random' && rules.pickup !== 'reshuffle';

export const deckSize = (rules: Rules): number => rules.ranks * rules.suits;

/** Player 1 gets the extra card of an odd deck. */
export const halves = (cards: number): Pair<number> => [Math.ceil(cards / 2), Math.floor(cards / 2)];

export function inHalves<Item>(deck: readonly Item[]): Pair<Item[]> {
  const [firstHalf] = halves(deck.length);
  return [deck.slice(0, firstHalf), deck.slice(firstHalf)];
}
