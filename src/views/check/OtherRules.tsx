import type { ReactElement } from 'react';
import type { Doubt } from '../../check/findings';
import { setCheckRules } from './store';
import styles from './Findings.module.css';

const MOST_FITS = 3;

/** Other rules under which the whole log is possible, each one press away. */
export function Fits({ fits }: { fits: Doubt['choices'] }): ReactElement | null {
  if (fits.length === 0) return null;
  return (
    <ul className={`${styles.fits} caution`}>
      {fits.slice(0, MOST_FITS).map(({ phrase, ruleSet }) => (
        <li key={phrase} className="row">
          <p>Did you mean that {phrase}?</p>
          <button aria-label={`Yes, check it that way: ${phrase}`} onClick={() => setCheckRules(ruleSet)}>
            Yes, check it that way
          </button>
        </li>
      ))}
    </ul>
  );
}

export function GameChoices({ choices }: Pick<Doubt, 'choices'>): ReactElement {
  return (
    <p className="row">
      {choices.map(({ phrase, ruleSet }) => (
        <button key={phrase} onClick={() => setCheckRules(ruleSet)}>
          {phrase}
        </button>
      ))}
    </p>
  );
}
