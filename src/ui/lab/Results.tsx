import { type ReactElement, useEffect, useRef } from 'react';
import { ruleSetTitle } from '../../explain/ruleText';
import { LARGEST_CENSUS } from '../../input/plan';
import { lengthsCsv, setLetter, summaryCsv } from '../../simulate/csv';
import { percent } from '../../simulate/findings';
import { questionOf } from '../../simulate/questions';
import type { Summary } from '../../simulate/summary';
import { sortedLengths, summarise } from '../../simulate/tally';
import type { Study } from '../../store/lab';
import { counted, grouped } from '../../words/numbers';
import { listed } from '../../words/text';
import { Problem } from '../common/Problem';
import { reveal } from '../common/reveal';
import { saveFile } from '../common/saveFile';
import { useLab } from '../stores';
import { answerFor, Findings } from './Findings';

function headline(study: Study, summaries: Summary[]): string {
  if (summaries[0].games === 0) return study.status === 'running' ? 'Dealing…' : 'Nothing was counted.';
  if (summaries.length === 1) return answerFor(study, summaries[0], 0);
  const question = questionOf(study.plan);
  if (question && summaries.every(({ games }) => games > 0)) return question.answer(summaries);
  const shares = summaries.flatMap(({ ended, games }, set) =>
    games > 0 ? `${percent(ended / games)} under ${setLetter(set)}` : [],
  );
  return `The share of games that ended is ${listed(shares)}.`;
}

function progressText({ plan, status, total, seconds }: Study, played: number): string {
  const what = plan.run === 'census' ? 'deal' : 'game';
  const rules = plan.sets.length === 1 ? `${ruleSetTitle(plan.sets[0])}. ` : '';
  if (status === 'running') return `${rules}${grouped(played)} of ${counted(total, what)} played.`;
  if (status === 'cancelled') return `${rules}Cancelled after ${grouped(played)} of ${counted(total, what)}.`;
  const source =
    plan.run === 'census' ? 'Every deal was played, so the counts are exact' : `Seed ${plan.seed}`;
  return `${rules}${source}: ${counted(total, what)} in ${seconds.toFixed(1)} seconds.`;
}

function StudyResults({ study }: { study: Study }): ReactElement {
  const summaries = study.tallies.map(summarise);
  const played = summaries.reduce((sum, { games }) => sum + games, 0);
  const running = study.status === 'running';
  const save = (name: string, csv: string): void => saveFile(`war-table-${name}.csv`, 'text/csv', [csv]);
  return (
    <>
      <p className="answer">{headline(study, summaries)}</p>
      <div className="row">
        <p className="soft progress-text">{progressText(study, played)}</p>
        {running ? (
          <progress aria-label="Progress" value={played} max={study.total} />
        ) : (
          <>
            <button onClick={() => save('results', summaryCsv(study.plan, summaries))}>Save as CSV</button>
            <button onClick={() => save('lengths', lengthsCsv(study.tallies.map(sortedLengths)))}>
              Save every length
            </button>
          </>
        )}
      </div>
      {study.lacksKernel && (
        <p className="soft">
          WebAssembly cannot run here, so the Lab is much slower. Its counts are the same.
        </p>
      )}
      <Problem message={study.failure && `The Lab stopped. ${study.failure}`} />
      {played > 0 && <Findings study={study} summaries={summaries} />}
    </>
  );
}

export function Results(): ReactElement {
  const study = useLab((state) => state.study);
  const results = useRef<HTMLElement>(null);
  const running = study?.status === 'running' ? study.plan : undefined;
  useEffect(() => running && reveal(results.current), [running]);
  const announcement =
    study && { running: 'Playing.', done: 'Finished.', cancelled: 'Stopped.' }[study.status];
  return (
    <>
      <section
        ref={results}
        className="panel stack"
        aria-label="Results"
        aria-busy={study?.status === 'running'}
      >
        {study ? (
          <StudyResults study={study} />
        ) : (
          <>
            <p className="answer">One game settles no argument, so play a great many.</p>
            <p className="soft">
              Choose the rules and press Run. The games are played here, on every core of this computer, and
              any one of them can then be watched on the table. A census plays every possible deal of a deck
              of up to {LARGEST_CENSUS} cards.
            </p>
          </>
        )}
      </section>
      <p className="unseen" aria-live="polite">
        {announcement}
      </p>
    </>
  );
}
