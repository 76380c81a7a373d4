import { SLIP_PHRASES, type SlipName } from '../check/findings';
import { counted, grouped } from '../words/numbers';
import { listed } from '../words/text';
import type { MarkedFile } from './logRows';

interface ClassSummary {
  files: number;
  verdicts: Record<MarkedFile['verdict'], number>;
  /** The commonest first. */
  slips: { slip: SlipName; logs: number }[];
  /** How many logs have a `sameGameAs`. */
  sameGames: number;
}

const SAME_GAME_NOTE = 'That is expected where the assignment fixes the seed or the deal.';

export function summaryOf(rows: Iterable<MarkedFile>): ClassSummary {
  const verdicts = { pass: 0, untested: 0, wrong: 0, crashed: 0, refused: 0 };
  const logsWith = new Map<SlipName, number>();
  let files = 0;
  let sameGames = 0;
  for (const row of rows) {
    files++;
    verdicts[row.verdict]++;
    if (row.verdict === 'refused') continue;
    if (row.sameGameAs !== undefined) sameGames++;
    for (const slip of row.departure?.slips ?? []) logsWith.set(slip, (logsWith.get(slip) ?? 0) + 1);
  }
  const slips = [...logsWith].map(([slip, logs]) => ({ slip, logs }));
  return { files, verdicts, slips: slips.sort((one, other) => other.logs - one.logs), sameGames };
}

const MOST_SLIPS = 5;

/** The verdicts, then the commonest slips and the repeated games if there are any. */
export function summarySentences({ files, verdicts, slips, sameGames }: ClassSummary): string[] {
  const counts = Object.entries(verdicts)
    .filter(([, count]) => count > 0)
    .map(([verdict, count]) => `${grouped(count)} ${verdict}`);
  const commonest = slips
    .slice(0, MOST_SLIPS)
    .map(({ slip, logs }) => `${SLIP_PHRASES[slip]} (${counted(logs, 'log')})`);
  return [
    `${counted(files, 'file')}: ${listed(counts)}.`,
    slips.length > 0 && `Commonest ${slips.length > 1 ? 'causes' : 'cause'}: ${listed(commonest)}.`,
    sameGames > 0 &&
      `${counted(sameGames, 'log')} ${sameGames > 1 ? 'play' : 'plays'} the same cards as an earlier one. ${SAME_GAME_NOTE}`,
  ].filter((sentence) => sentence !== false);
}
