import type { ReactElement } from 'react';
import { ASPECT_TITLES } from '../../check/captions';
import { ASPECTS, type Report } from '../../check/findings';
import { watchOwnGame } from '../../store/table/ownGame';
import { useCheck, useStores } from '../stores';
import { ArrayComparison } from './ArrayComparison';
import { DepartureView } from './DepartureView';
import { ReadingView } from './ReadingView';

const RESULTS = { right: 'Right', wrong: 'Wrong', untested: 'Not tested' };

/** All of a report but its headline. */
export function Findings({ report }: { report: Report }): ReactElement {
  const stores = useStores();
  const { departure, ownGame, rulesSentence, aspects, warnings, notes } = report;
  const isStale = useCheck(({ text, submitted }) => submitted !== undefined && text !== submitted.text);
  return (
    <>
      {isStale && <p className="caution">The log has changed since this result. Press Check again.</p>}
      <p className="soft">{rulesSentence}</p>
      {departure && <DepartureView departure={departure} />}
      {ownGame && (
        <p className="row">
          <button onClick={() => watchOwnGame(stores, ownGame, departure, report.names)}>
            Watch it on the table
          </button>
          <span className="soft">
            Your own game, with its arrays{departure && ', up to where it goes wrong'}.
          </span>
        </p>
      )}
      {!ownGame && report.rounds > 0 && (
        <p className="soft">
          The table can replay a log only if it shows every suit, and has no war or reshuffle.
        </p>
      )}
      {departure?.arrays && <ArrayComparison {...departure.arrays} />}
      {warnings.map((warning) => (
        <p key={warning} className="caution">
          <strong>Warning:</strong> {warning}
        </p>
      ))}
      <h3 className="ruled">What was tested{departure && ', up to that line'}</h3>
      <dl className={departure ? 'aspects-briefly' : 'aspects'}>
        {ASPECTS.map((aspect) => (
          <div key={aspect}>
            <dt>{ASPECT_TITLES[aspect]}</dt>
            <dd className="aspect-result" data-result={aspects[aspect].result}>
              {RESULTS[aspects[aspect].result]}
            </dd>
            {!departure && <dd>{aspects[aspect].sentence}</dd>}
          </div>
        ))}
      </dl>
      <ReadingView reading={report.reading} />
      {notes.map((note) => (
        <p key={note} className="soft">
          Note: {note}
        </p>
      ))}
    </>
  );
}
