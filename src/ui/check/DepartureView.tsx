import type { ReactElement } from 'react';
import { causesTitle, fitQuestion } from '../../check/captions';
import type { Departure, Fit } from '../../check/findings';
import { SLIPS } from '../../engine/setup';
import { setCheckRules } from '../../store/check/oneLog';
import { openLink } from '../../store/page/navigation';
import { grouped } from '../../words/numbers';
import { PageLink } from '../common/PageLink';
import { useStores } from '../stores';
import { TestTheCode } from './TestTheCode';

function FitQuestion({ fit }: { fit: Fit }): ReactElement {
  const stores = useStores();
  return (
    <li className="row">
      <p>{fitQuestion(fit)}</p>
      <button
        aria-label={`Yes, check it that way: ${fit.phrase}`}
        onClick={() => setCheckRules(stores, fit.ruleSet)}
      >
        Yes, check it that way
      </button>
    </li>
  );
}

function CauseText({ cause: { slip, sentence } }: { cause: Departure['causes'][number] }): ReactElement {
  const stores = useStores();
  // A round past the end opens the end, which is where the broken game stops.
  const query = `?rules=suit-war&seed=1&slip=${slip}&round=999`;
  return (
    <p>
      {sentence}{' '}
      {SLIPS.some((shown) => shown === slip) && (
        <PageLink href={query} onOpen={() => openLink(stores, query)}>
          See this bug in Break it
        </PageLink>
      )}
    </p>
  );
}

export function DepartureView({ departure }: { departure: Departure }): ReactElement {
  const { fits, quotes, expected, found, causes, lookAt } = departure;
  return (
    <>
      {fits.length > 0 && (
        <ul className="fits caution">
          {fits.map((fit) => (
            <FitQuestion key={fit.phrase} fit={fit} />
          ))}
        </ul>
      )}
      <ol className="quotes" aria-label="Lines of your log">
        {quotes.map(({ line, text }, at) => (
          <li
            key={line}
            data-offending={line === departure.line}
            data-apart={at > 0 && quotes[at - 1].line < line - 1}
          >
            <span className="line-number">
              <span className="unseen">{line === departure.line ? 'The wrong line, ' : 'Line '}</span>
              {grouped(line)}
            </span>{' '}
            <code>{text}</code>
          </li>
        ))}
      </ol>
      <dl className="contrast">
        <div>
          <dt>Expected</dt>
          <dd>{expected}</dd>
        </div>
        <div>
          <dt>Found</dt>
          <dd>{found}</dd>
        </div>
      </dl>
      <div className="tile">
        {causes.length > 0 && <h3>{causesTitle(departure)}</h3>}
        {causes.map((cause) => (
          <CauseText key={cause.slip} cause={cause} />
        ))}
        {lookAt.length > 0 && (
          <p>
            <strong>Look at:</strong> {lookAt.join('; ')}
          </p>
        )}
        <TestTheCode />
      </div>
    </>
  );
}
