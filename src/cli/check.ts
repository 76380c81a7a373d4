import type { Command } from 'commander';
import { LOG_LIMIT, readLog } from '../check/read/log';
import { checkJudgeable, orderIsOpen, type Report, reportOn } from '../check/report';
import { audit } from '../check/solve/audit';
import { readText } from '../node/files';
import { addRuleFlags, examples, type Flags, readRuleSet } from './flags';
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
  const ruleSet = readRuleSet(flags);
  checkJudgeable(ruleSet.rules);
  const log = readLog(await readText(file, LOG_LIMIT));
  const found = audit(ruleSet.rules, log.played, orderIsOpen(ruleSet));
  const report = reportOn(log, ruleSet.rules, found);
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
