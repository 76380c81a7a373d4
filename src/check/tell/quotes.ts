import { withoutColours } from '../../input/text/tidy';
import { plainText, shortened } from '../../words/text';
import type { Quote } from '../findings';
import type { ReadLog } from '../observations';

const LONGEST_QUOTE = 200;

export function quoteOf(log: ReadLog, line: number): Quote {
  const start = withoutColours(log.lineAt(line).slice(0, LONGEST_QUOTE * 20));
  return { line, text: plainText(shortened(start, LONGEST_QUOTE)).trimEnd() };
}
