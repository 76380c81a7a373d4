// Turns a sketch's lines into the steps that the table and the arrays know, so that its cards fly as ours do.

import { type Card, type Pair, type Player, PLAYERS } from '../../../engine/cards';
import { judge } from '../../../engine/judge';
import { cardLabel } from '../../../words/cards';
import { type Conventions, engineCard, isCard, RULES } from '../standIns';
import type { Effect, TurnLine } from './referee';
import type { ScriptLine } from './script';

type Deed = ScriptLine extends infer Each ? (Each extends unknown ? Omit<Each, 'source'> : never) : never;

const CALLEES = { top: 'removeTopCard', bottom: 'addCardToBottom' } as const;

/** What has happened on the felt so far. `cards` are the two on top, unless this is the deal. */
class Felt {
  private readonly laid: Player[] = [];
  readonly won: { card: Card; player: Player }[] = [];
  private isJudged = false;

  constructor(
    private readonly conventions: Conventions,
    private readonly cards?: Pair<Card>,
  ) {}

  private lay(player: Player): Deed[] {
    if (!this.cards || this.laid.includes(player)) return [];
    this.laid.push(player);
    return [{ kind: 'line', player, move: { cards: [this.cards[player]], to: 'table' } }];
  }

  /** A sketch that compares its cards by itself gets this done just before it picks them up. */
  private battle(): Deed[] {
    const { cards } = this;
    if (!cards || this.isJudged) return [];
    this.isJudged = true;
    const laying = PLAYERS.flatMap((player) => this.lay(player));
    return [...laying, { kind: 'judge', cards, judgement: judge(RULES, cards) }];
  }

  private write(player: Player, bin: number, value: number): Deed[] {
    const card = engineCard(value, this.conventions.suits);
    const write = { kind: 'write', player, bin, card } as const;
    if (!isCard(value)) return [{ ...this.lay(player)[0], ...write }];
    if (this.won.some((one) => one.card === card) || this.cards?.includes(card) === false) return [write];
    this.won.push({ card, player });
    return [...this.battle(), { ...write, move: { cards: [card], to: 'pile' } }];
  }

  deedsOf(effect: Effect): Deed[] {
    if (effect.kind === 'offer') return [{ kind: 'return', from: 0, value: 0 }];
    if (effect.kind === 'look') return this.lay(effect.player);
    if (effect.kind === 'compare') return this.battle();
    if (effect.kind === 'deck')
      return [{ kind: 'write', routine: 'shuffleDeck', bin: effect.bin, card: effect.value }];
    const { player, place, value } = effect;
    if (typeof place === 'number') return this.write(player, place, value);
    // A pointer that a deal sets to 0 has not wrapped.
    return this.cards ? [{ kind: 'assign', callee: CALLEES[place], value, player }] : [];
  }
}

function sentenceOn(deed: Deed): string | undefined {
  if (deed.kind === 'judge') return `${deed.cards.map(cardLabel).join(' meets ')}.`;
  return deed.kind === 'line' && deed.move ? `${cardLabel(deed.move.cards[0])} is turned over.` : undefined;
}

/** A step has room for one deed. A line with several that must be seen is shown once for each. */
function shownOf(deeds: Deed[]): Deed[] {
  const isNews = (deed: Deed): boolean =>
    deed.move !== undefined || deed.kind === 'judge' || (deed.kind === 'assign' && deed.value === 0);
  const lit = deeds.findLast(({ kind }) => kind === 'write') ?? deeds.at(-1);
  return lit ? deeds.filter((deed) => deed === lit || isNews(deed)) : [{ kind: 'line' }];
}

/** `round` is missing for the deal. A turn that is `whole` ends as the engine's do. */
export function scriptLines(
  lines: readonly TurnLine[],
  conventions: Conventions,
  isWhole: boolean,
  round?: { number: number; cards: Pair<Card> },
): ScriptLine[] {
  const felt = new Felt(conventions, round?.cards);
  return lines.flatMap(({ source, effects, picture }, index) => {
    let deeds = shownOf(effects.flatMap((effect) => felt.deedsOf(effect)));
    if (isWhole && index === lines.length - 1) {
      const [order, player] = [felt.won.map(({ card }) => card), felt.won.at(0)?.player];
      deeds = round
        ? [
            { kind: 'order', order, player },
            { kind: 'count', rounds: round.number },
          ]
        : [{ kind: 'start' }];
    }
    return deeds.map((deed, turn): ScriptLine => {
      const said = turn < deeds.length - 1 ? (sentenceOn(deed) ?? source.said) : source.said;
      const again = { printed: undefined, skipped: undefined };
      return {
        ...deed,
        source: { ...source, said, ...(turn > 0 && again) },
        after: turn === 0 && picture !== lines[index - 1]?.picture ? picture : undefined,
      };
    });
  });
}
