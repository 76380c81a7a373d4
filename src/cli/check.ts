import type { Command } from 'commander';
import { audit } from '../analysis/check/audit';
import { LOG_LIMIT, readLog } from '../formats/log/log';
import { checkJudgeable, orderIsOpen, type Report, reportOn } from '../formats/log/report';
import { readText } from './files';
import { addRuleFlags, examples, type Flags, readVariant } from './flags';
import { print, printJson } from './output';

const DEPARTED = 1;

function reportLines({ headline, details, quotes, causes, warnings, notes }: Report): string[] {
  const paragraphs = [
    [headline],
    quotes.map(({ line, text }) => `${String(line).padStart(7)} | ${text}`),
    details,
    causes.length > 0 ? ['Likely cause:', ...causes.map((cause) => `- ${cause}`)] : [],
    [...warnings.map((warning) => `Warning: ${warning}`), ...notes.map((note) => `Note: ${note}`)],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

async function check(file: string, flags: Flags): Promise<void> {
  const variant = readVariant(flags);
  checkJudgeable(variant.rules);
  const log = readLog(await readText(file, LOG_LIMIT));
  const found = audit(variant.rules, log.played, orderIsOpen(variant));
  const report = reportOn(log, variant.rules, found);
  if (found.departure) process.exitCode = DEPARTED;
  if (!flags.json) return print(reportLines(report));

  const { headline, details, causes, line, warnings, notes } = report;
  const departure = found.departure && {
    round: found.departure.round,
    line,
    message: [headline, ...details, ...causes].join(' '),
    fits: found.departure.fits,
    slips: found.departure.causes.map(({ slip }) => slip),
  };
  return printJson({
    ok: !departure,
    rounds: log.played.length / 2,
    tested: found.tested,
    departure,
    warnings,
    notes,
  });
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description("find the first wrong round in a program's log")
    .argument('<file>', 'the log; - is standard input')
    .addHelpText(
      'after',
      examples(
        'war-table check output.txt',
        './cardwars | war-table check - --rules card-wars',
        'war-table check output.txt --ace high --json',
      ),
    );
  addRuleFlags(command).action(check);
}
