import { type ReactElement, useEffect, useRef } from 'react';
import { Problem } from '../../components/Problem';
import { saveFile } from '../../components/saveFile';
import { writeDeal } from '../../input/deal/deal';
import { LARGEST_CENSUS } from '../../input/plan';
import { reveal } from '../../page/reveal';
import { lengthsCsv, summaryCsv } from '../../simulate/csv';
import { summarise } from '../../simulate/tally';
import { counted } from '../../words/numbers';
import { Findings } from './Findings';
import { type Study, useLab } from './store';
import { censusNote, headline, playedIn, progressText } from './studyText';
import styles from './Results.module.css';

function StudyResults({ study, old }: { study: Study; old: boolean }): ReactElement {
  const summaries = study.tallies.map(summarise);
  const played = playedIn(study);
  const partial = study.status === 'cancelled' && played < study.total;
  const note = censusNote(study);
  const running = study.status === 'running';
  const save = (name: string, csv: string): void =>
    saveFile(`war-table-${name}${partial ? '-partial' : ''}.csv`, 'text/csv', [csv]);
  return (
    <>
      {old && (
        <p className="caution">
          <strong>Old results.</strong> The form has changed since they were counted.
        </p>
      )}
      {partial && (
        <p className="caution">
          <strong>Partial results.</strong> The {study.plan.run === 'census' ? 'census' : 'run'} was stopped
          before its end.
        </p>
      )}
      <p className="answer">{headline(study, summaries)}</p>
      {note && <p>{note}</p>}
      {study.plan.deal && <p className="soft small">The deal: {writeDeal(study.plan.deal, ' | ')}</p>}
      <div className={`${styles.progress} row`}>
        <p className="soft">{progressText(study)}</p>
        {running ? (
          <progress aria-label="Progress" value={played} max={study.total} />
        ) : (
          <>
            <button onClick={() => save('results', summaryCsv(study.plan, summaries))}>Save as CSV</button>
            <button onClick={() => save('lengths', lengthsCsv(study.plan, study.tallies))}>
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
      <Problem message={study.failure} />
      {played > 0 && <Findings study={study} summaries={summaries} />}
    </>
  );
}

function FirstLook(): ReactElement {
  const look = useLab((state) => state.firstLook);
  const shown = look && playedIn(look) > 0 ? look : undefined;
  const summaries = shown?.tallies.map(summarise) ?? [];
  return (
    <>
      <p className="answer">
        {shown ? headline(shown, summaries) : 'One game settles no argument, so play a great many.'}
      </p>
      <p className="soft">
        {shown && `That is a first look, at ${counted(playedIn(shown), 'game')}. `}
        Choose the rules and press Run to play many more, on every core of this computer. A census plays every
        possible deal of a deck of up to {LARGEST_CENSUS} cards.
      </p>
      {shown && <Findings study={shown} summaries={summaries} />}
    </>
  );
}

export function Results({ isOld }: { isOld: (study: Study) => boolean }): ReactElement {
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
        className={`${study ? '' : styles.firstLook} panel stack`}
        aria-label="Results"
        aria-busy={study?.status === 'running'}
      >
        {study ? <StudyResults study={study} old={isOld(study)} /> : <FirstLook />}
      </section>
      <p className="unseen" aria-live="polite">
        {announcement}
      </p>
    </>
  );
}
