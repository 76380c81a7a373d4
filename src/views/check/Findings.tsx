import type { ReactElement } from 'react';
import { ASPECT_TITLES, ASPECTS, type Report } from '../../check/findings';
import { ViewLink } from '../ViewLink';
import { DepartureView } from './DepartureView';
import { useCheck } from './store';
import { watchOwnGame } from './watchOwnGame';
import styles from './Findings.module.css';

const RESULTS = { right: 'Right', wrong: 'Wrong', untested: 'Not tested' };

/** All of a report but its headline. */
export function Findings({ report }: { report: Report }): ReactElement {
  const { departure, ownGame, rulesSentence, aspects, warnings, notes } = report;
  const isStale = useCheck(({ text, submitted }) => submitted !== undefined && text !== submitted.text);
  return (
    <>
      {isStale && <p className="caution">The log has changed since this result. Press Check again.</p>}
      <p className="soft">{rulesSentence}</p>
      {departure && <DepartureView departure={departure} />}
      {ownGame && (
        <p className="row">
          <button onClick={() => watchOwnGame(ownGame, departure)}>Watch it on the table</button>
          <span className="soft">
            Your own game, with its arrays{departure && ', up to where it goes wrong'}.
          </span>
        </p>
      )}
      {departure && report.ruleSet.preset !== 'classic' && (
        <p>
          For Suit War or Card Wars, <ViewLink view="code">check the code itself</ViewLink> to see which
          function is wrong.
        </p>
      )}
      {warnings.map((warning) => (
        <p key={warning} className="caution">
          <strong>Warning:</strong> {warning}
        </p>
      ))}
      <h3 className={styles.ruled}>What was tested{departure && ', up to that line'}</h3>
      <dl className={departure ? styles.aspectsBriefly : styles.aspects}>
        {ASPECTS.map((aspect) => (
          <div key={aspect}>
            <dt>{ASPECT_TITLES[aspect]}</dt>
            <dd className={styles.aspectResult} data-result={aspects[aspect].result}>
              {RESULTS[aspects[aspect].result]}
            </dd>
            {!departure && <dd>{aspects[aspect].sentence}</dd>}
          </div>
        ))}
      </dl>
      {notes.map((note) => (
        <p key={note} className="soft">
          Note: {note}
        </p>
      ))}
    </>
  );
}
