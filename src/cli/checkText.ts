import { ASPECT_TITLES, ASPECTS, type Departure, type Doubt, type Report } from '../check/findings';
import type { RuleSet } from '../engine/setup';
import { listed } from '../words/text';
import { flagsFor } from './flags';

const MOST_FITS = 3;

function departureParagraphs({ line, quotes, expected, found, fits }: Departure): string[][] {
  return [
    fits
      .slice(0, MOST_FITS)
      .map((fit) => `Did you mean that ${fit.phrase}? Then check it with: ${flagsFor(fit.ruleSet)}`),
    quotes.map(
      (quote) => `${quote.line === line ? '>' : ' '}${String(quote.line).padStart(7)} | ${quote.text}`,
    ),
    [`Expected: ${expected}`, `Found:    ${found}`],
  ];
}

const codeLines = ({ preset }: RuleSet): string[] =>
  preset === 'classic'
    ? []
    : ['For Suit War or Card Wars, "war-table test" tests the code itself, and can name the function.'];

/** A report for a terminal, with the verdict first. */
export function reportLines({
  headline,
  departure,
  ruleSet,
  rulesSentence,
  aspects,
  warnings,
  notes,
}: Report): string[] {
  const paragraphs = [
    [headline],
    ...(departure ? departureParagraphs(departure) : []),
    [rulesSentence],
    ASPECTS.map((aspect) => `${ASPECT_TITLES[aspect]}: ${aspects[aspect].sentence}`),
    [...warnings.map((warning) => `Warning: ${warning}`), ...notes.map((note) => `Note: ${note}`)],
    departure ? codeLines(ruleSet) : [],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

/** What the page offers as buttons. */
export function choicesSentence({ choices, asksGame }: Doubt): string {
  const flags = choices.slice(0, asksGame ? undefined : 1).map(({ ruleSet }) => `"${flagsFor(ruleSet)}"`);
  return flags.length > 0 ? ` Check it with ${listed(flags, 'or')}.` : '';
}
