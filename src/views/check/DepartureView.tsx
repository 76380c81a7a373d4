import type { ReactElement } from 'react';
import { type Face, faceLabel, lacksSuit } from '../../check/faces';
import type { Departure } from '../../check/findings';
import { CardPicture } from '../../components/CardFace';
import { grouped } from '../../words/numbers';
import { Fits } from './OtherRules';
import styles from './Findings.module.css';

function ShownCard({ face, player }: { face: Face; player: number }): ReactElement {
  return (
    <figure>
      <CardPicture card={lacksSuit(face) ? faceLabel(face) : face} />
      <figcaption>Player {player + 1}</figcaption>
    </figure>
  );
}

export function DepartureView({ departure }: { departure: Departure }): ReactElement {
  const { fits, quotes, expected, found, battle } = departure;
  return (
    <>
      <Fits fits={fits} />
      <ol className={styles.quotes} aria-label="Lines of your log">
        {quotes.map(({ line, text }, at) => (
          <li
            key={line}
            data-offending={line === departure.line}
            data-apart={at > 0 && quotes[at - 1].line < line - 1}
          >
            <span className={styles.lineNumber}>
              <span className="unseen">{line === departure.line ? 'The wrong line, ' : 'Line '}</span>
              {grouped(line)}
            </span>{' '}
            <code>{text}</code>
          </li>
        ))}
      </ol>
      <div className={styles.departure}>
        {battle?.map((face, player) => (
          <ShownCard key={player} face={face} player={player} />
        ))}
        <dl className={styles.contrast}>
          <div>
            <dt>Expected</dt>
            <dd>{expected}</dd>
          </div>
          <div>
            <dt>Found</dt>
            <dd>{found}</dd>
          </div>
        </dl>
      </div>
    </>
  );
}
