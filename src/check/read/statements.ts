import type { Card } from '../../engine/cards';
import { entry, extended, isWord, labelBefore, outline } from './labels';
import { byWording, type Row } from './rows';

/** The cards that a line names, and what lines of its form do in this log. */
export interface Statement {
  cards: Card[];
  label: string;
  /** Lines of its form bring new cards; or only ever repeat; or are too few to tell; or it is a stray remark. */
  habit: 'plays' | 'repeats' | 'unclear' | 'remark';
}

interface Form {
  lines: number;
  fresh: number;
  startsFresh: boolean;
  /** Lines that name one card twice, as in "plays KH, removing KH". */
  doubled: number;
}

const HABIT = 3;

function namedCards({ tokens, cards }: Row): Card[] {
  const all = cards.map((at) => tokens[at].value);
  const isRespelt = all[0] === all[1] && tokens[cards[0]].text !== tokens[cards[1]].text;
  if (all.length <= 2) return isRespelt ? [all[0]] : all;
  const distinct = [...new Set(all)];
  const joiner = (index: number): string => labelBefore(tokens, cards[index], cards[index - 1] + 1);
  const holdsSeveralRounds =
    distinct.length > 2 &&
    all.length % 2 === 0 &&
    joiner(1) === joiner(3) &&
    joiner(1) !== joiner(2) &&
    all[2] !== all[0];
  if (holdsSeveralRounds) return all;
  return distinct.length > 1 ? distinct.slice(0, 2) : all.slice(0, 2);
}

/** A title or a closing line may name a card. It shares its label with no other line, and does not pair up. */
function markRemarks(rows: Row[], statements: Statement[]): void {
  const uses = new Map<string, number>();
  for (const { label } of statements) uses.set(label, (uses.get(label) ?? 0) + 1);
  const isOdd = statements.map(({ label }, at) => uses.get(label) === 1 && rows[at].tokens.some(isWord));
  const isRegular = ({ label }: Statement): boolean => (uses.get(label) ?? 0) >= HABIT;
  const [first, last] = [statements.findIndex(isRegular), statements.findLastIndex(isRegular)];
  if (first < 0) return;
  const isLone = (at: number): boolean => isOdd[at] && statements[at].cards.length === 1;
  statements.forEach((statement, at) => {
    if (!isOdd[at] || statement.habit !== 'plays') return;
    const isOutside = (at < first || at > last) && rows[at].tokens.filter(isWord).length > 3;
    const isBetweenPairs = statements[first].cards.length > 1 || at < first || at > last;
    if (
      isOutside ||
      (isLone(at) &&
        !isLone(at - 1) &&
        !isLone(at + 1) &&
        isBetweenPairs &&
        rows[at].tokens.filter(isWord).length > 1)
    ) {
      statement.habit = 'remark';
    }
  });
}

/** One statement for each of these rows, all of which have cards. */
export function statementsOf(rows: Row[]): Statement[] {
  const forms = new Map<string, Form>();
  const read = byWording((row) => {
    const label = labelBefore(row.tokens, row.cards[0]);
    const key = extended(label, outline(row.tokens.at(row.cards[0] + 1)));
    const form = entry(forms, key, () => ({ lines: 0, fresh: 0, startsFresh: false, doubled: 0 }));
    return { cards: namedCards(row), label, form };
  });
  const readings = rows.map(read);
  let [older, newer] = [NaN, NaN];
  for (const { cards, form } of readings) {
    const fresh = cards.some((card) => card !== older && card !== newer);
    for (const card of cards) if (card !== newer) [older, newer] = [newer, card];
    form.startsFresh ||= fresh && form.lines === 0;
    form.lines++;
    form.fresh += Number(fresh);
    form.doubled += Number(cards.length > 1 && cards[0] === cards[1]);
  }

  const statements = readings.map(({ cards, label, form }): Statement => {
    const plays = form.startsFresh || form.fresh * 2 >= form.lines;
    return {
      cards: form.doubled === form.lines && form.lines > 1 && form.fresh > 1 ? cards.slice(0, 1) : cards,
      label,
      habit: plays ? 'plays' : form.lines >= HABIT ? 'repeats' : 'unclear',
    };
  });
  markRemarks(rows, statements);
  return statements;
}
