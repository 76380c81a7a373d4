// Turns a sketch's lines into the steps that the table and the arrays know, so that its cards fly as ours do.

import { type Card, type Pair, type Player, PLAYERS } from '../../../engine/cards';
import { judge } from '../../../engine/judge';
import { cardLabel } from '../../../words/cards';
import { type Conventions, engineCard, isCard, RULES } from '../standIns';
import type { Effect, TurnLine } from './referee';
import type { ScriptLine } from './script';

type TableStep = ScriptLine extends infer Each
  ? Each extends unknown
    ? Omit<Each, 'source'>
    : never
  : never;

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

  private lay(player: Player): TableStep[] {
    if (!this.cards || this.laid.includes(player)) return [];
    this.laid.push(player);
    return [{ kind: 'line', player, move: { cards: [this.cards[player]], to: 'table' } }];
  }

  /** A sketch that compares its cards by itself gets this done just before it picks them up. */
  private battle(): TableStep[] {
    const { cards } = this;
    if (!cards || this.isJudged) return [];
    this.isJudged = true;
    const laying = PLAYERS.flatMap((player) => this.lay(player));
    return [...laying, { kind: 'judge', cards, judgement: judge(RULES, cards) }];
  }

  private write(player: Player, bin: number, value: number): TableStep[] {
    const card = engineCard(value, this.conventions.suits);
    const write = { kind: 'write', player, bin, card } as const;
    if (!isCard(value)) return [{ ...this.lay(player)[0], ...write }];
    if (this.won.some((one) => one.card === card) || this.cards?.includes(card) === false) return [write];
    this.won.push({ card, player });
    return [...this.battle(), { ...write, move: { cards: [card], to: 'pile' } }];
  }

  tableStepsOf(effect: Effect): TableStep[] {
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

function sentenceOn(step: TableStep): string | undefined {
  if (step.kind === 'judge') return `${step.cards.map(cardLabel).join(' meets ')}.`;
  return step.kind === 'line' && step.move ? `${cardLabel(step.move.cards[0])} is turned over.` : undefined;
}

/** The table shows one step at a time, so a line that moves two cards is shown twice. */
function shownOf(steps: TableStep[]): TableStep[] {
  const isNews = (step: TableStep): boolean =>
    step.move !== undefined || step.kind === 'judge' || (step.kind === 'assign' && step.value === 0);
  const lit = steps.findLast(({ kind }) => kind === 'write') ?? steps.at(-1);
  return lit ? steps.filter((step) => step === lit || isNews(step)) : [{ kind: 'line' }];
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
    let steps = shownOf(effects.flatMap((effect) => felt.tableStepsOf(effect)));
    if (isWhole && index === lines.length - 1) {
      const order = felt.won.map(({ card }) => card);
      const player = felt.won.at(0)?.player;
      steps = round
        ? [
            { kind: 'order', order, player },
            { kind: 'count', rounds: round.number },
          ]
        : [{ kind: 'start' }];
    }
    return steps.map((step, turn): ScriptLine => {
      const said = turn < steps.length - 1 ? (sentenceOn(step) ?? source.said) : source.said;
      const again = { printed: undefined, skipped: undefined };
      return {
        ...step,
        source: { ...source, said, ...(turn > 0 && again) },
        after: turn === 0 && picture !== lines[index - 1]?.picture ? picture : undefined,
      };
    });
  });
}
