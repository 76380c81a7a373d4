import { ASPECT_TITLES, binLabel, causesTitle, fitQuestion } from '../check/captions';
import { type ArrayPair, ASPECTS, type Departure, type Report, type ShownReading } from '../check/findings';
import { grouped } from '../words/numbers';
import { flagsFor } from './flags';

const MOST_BINS = 12;

function arrayLines({ player, found, expected, wrongBins }: ArrayPair): string[] {
  const bins = wrongBins.slice(0, MOST_BINS);
  if (bins.length === 0) return [];
  const row = (title: string, cells: (string | number)[]): string =>
    `  ${title.padEnd(8)}${cells.map((cell) => String(cell).padStart(5)).join('')}`;
  const share = wrongBins.length > bins.length ? `, the first ${bins.length} of ${wrongBins.length}` : '';
  return [
    `The wrong bins of player ${player + 1}'s array${share}:`,
    row('bin', bins),
    row(
      'expected',
      bins.map((bin) => binLabel(expected.bins[bin])),
    ),
    row(
      'found',
      bins.map((bin) => binLabel(found.bins[bin])),
    ),
  ];
}

function departureParagraphs(departure: Departure): string[][] {
  const { line, quotes, expected, found, lookAt, causes, fits, arrays } = departure;
  return [
    fits.map((fit) => `${fitQuestion(fit)} Then check it with: ${flagsFor(fit.ruleSet)}`),
    quotes.map(
      (quote) => `${quote.line === line ? '>' : ' '}${String(quote.line).padStart(7)} | ${quote.text}`,
    ),
    [
      `Expected: ${expected}`,
      `Found:    ${found}`,
      ...(lookAt.length > 0 ? [`Look at:  ${lookAt.join('; ')}`] : []),
    ],
    arrays ? arrayLines(arrays) : [],
    causes.length > 0 ? [`${causesTitle(departure)}:`, ...causes.map(({ sentence }) => `- ${sentence}`)] : [],
  ];
}

/** A report for a terminal, with the verdict first. */
export function reportLines({
  headline,
  departure,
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
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

const WIDEST_QUOTE = 60;

export function readingLines({ lines, unread }: ShownReading): string[] {
  const width = lines.reduce(
    (most, { text }) => (text.length > WIDEST_QUOTE ? most : Math.max(most, text.length)),
    0,
  );
  return [
    'What was read:',
    ...lines.map(
      ({ line, text, read }) =>
        `${String(line).padStart(8)} | ${read ? `${text.padEnd(width)}  => ${read}` : text}`,
    ),
    ...unread.map(
      ({ line, count }) =>
        `Nothing was read from line ${grouped(line)}, or from the ${grouped(count - 1)} like it.`,
    ),
  ];
}
