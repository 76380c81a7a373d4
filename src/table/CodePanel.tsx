import type { ReactElement, ReactNode } from 'react';
import styles from './CodePanel.module.css';

interface Props {
  label: string;
  /** The calls that are running. */
  heading: string;
  /** Stands beside the heading. */
  action?: ReactNode;
  /** Why the lit line has stopped the game. The Narration reads it out. */
  reason?: string[];
  children: ReactNode;
}

/** The frame round the pseudocode, or round a student's own code. */
export function CodePanel({ label, heading, action, reason, children }: Props): ReactElement {
  return (
    <section className={`${styles.code} panel`} aria-label={label}>
      <div className={styles.heading}>
        <h2>{heading}</h2>
        {action}
      </div>
      <div className={styles.body}>{children}</div>
      {reason && (
        <p className={`${styles.reason} problem`} tabIndex={0}>
          {reason[0]} <strong>{reason[1]}</strong>
        </p>
      )}
    </section>
  );
}
