// Lines that show one function's result, such as `isBetter(4S, KC) = true` or `43 = 5H`, and are no part of a round.

import { isWholeCard, type Observation } from '../observations';
import { CARD, LIST, NUMBER } from './lexer';
import type { Print } from './prints';
import { faceOfValue, isNumber } from './values';

type Part = 'is-better' | 'card' | 'suit' | 'number';

export function functionIn({ text, slots }: Print): Part | undefined {
  // C and C++ print a truth as 1 or 0.
  if (slots.length === 3 && /better \( [♠0] , [♠0] \).* 0$/.test(text)) return 'is-better';
  if (slots.length !== 2 || slots.some(({ kind }) => kind === LIST)) return undefined;
  if (/\b(?:true|false)\b|\b(?:yes|no)$/.test(text) && /better|beats?|higher|>/.test(text))
    return 'is-better';
  if (/^(?:the )?♠ is (?:not )?better than (?:the )?♠$/.test(text)) return 'is-better';
  if (slots[0].kind !== NUMBER || /@|round|turn/.test(text)) return undefined;
  if (slots[1].kind === CARD)
    return /^(?:(?:get|text|card|id|\(|#) )*0 (?:\) )?(?:=|is|- →|= →|~) (?:the )?♠$/.test(text)
      ? 'card'
      : undefined;
  return /\b(suit|number) \( 0 \)/.exec(text)?.[1] as 'suit' | 'number' | undefined;
}

export function resultOf(
  part: Part,
  { text }: Print,
  [one, other, truth]: number[],
  line: number,
): Observation[] {
  const [first, second] = [faceOfValue(one, 'ids'), faceOfValue(other, 'ids')];
  if (part === 'is-better') {
    const result = truth === undefined ? !/\b(?:false|no|not)\b/.test(text) : truth !== 0;
    return [{ kind: 'is-better', faces: [first, second], result, line }];
  }
  const isRead = isWholeCard(one) && (part === 'card' || isNumber(other));
  return isRead ? [{ kind: 'decode', id: one, part, result: part === 'card' ? second : other, line }] : [];
}
