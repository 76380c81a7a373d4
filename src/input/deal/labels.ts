import type { Player } from '../../engine/cards';
import type { Token } from '../text/tokens';

const OWNER = '(?:player|p|pl|hand|h|deck|d|pile|cards|queue|q|soldier|user)';
const SIDES = [
  new RegExp(`\\b(?:${OWNER}[ #_-]*(?:1|one|a)(?![0-9a-z]*[0-9])|first|defender)`),
  new RegExp(`\\b(?:${OWNER}[ #_-]*(?:2|two|b)(?![0-9a-z]*[0-9])|second|attacker)`),
].map(({ source }) => new RegExp(`${source}(?:hand|deck|cards)?(?![a-z])`));

export const textOf = (tokens: Token[]): string =>
  tokens
    .filter(({ kind }) => kind !== 'mark')
    .map(({ text }) => text)
    .join(' ');

/** The player that a label names, if it names just one. */
export function sideOf(label: string): Player | undefined {
  const key = label.toLowerCase();
  const [first, second] = SIDES.map((side, player) => side.test(key) || key === String(player + 1));
  if (first === second) return undefined;
  return first ? 0 : 1;
}

/** Labels of numbers that are printed beside an array and are not cards. */
export const isAside = (label: string): boolean =>
  /\b(top|bottom|cursor|count|size|length|seed|rounds?|date|version|total)\d?$/i.test(label);

export const namesDeck = (label: string): boolean => /\bdeck$/i.test(label);
