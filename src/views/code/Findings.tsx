import type { ReactElement } from 'react';
import type { CodeFinding, TestResult } from '../../code/checklist';
import { isCpp } from '../../code/cpp/files';
import { CardPicture } from '../../components/CardFace';
import { goToLine } from './actions/editing';
import { useCode } from './store';
import styles from './Findings.module.css';

const MOST_ERRORS = 3;

export function Message({ finding }: { finding: CodeFinding }): ReactElement {
  const hasTabs = useCode(({ draft }) => draft.tabs.length > 1);
  const { message, file, line, code } = finding;
  if (!line) return <p>{message}</p>;
  if (isCpp(file ?? ''))
    return (
      <p className={styles.finding}>
        <span>{message}</span>{' '}
        <span className="small">
          Line {line} of {file} <code>{code}</code>
        </span>
      </p>
    );
  return (
    <button className={styles.finding} onClick={() => goToLine(finding)}>
      <span>{message}</span>{' '}
      <span className="small">
        <u>
          Line {line}
          {hasTabs && ` of ${file}`}
        </u>{' '}
        <code>{code}</code>
      </span>
    </button>
  );
}

/** Those that the open part does not tell already. */
export function Errors({ result, open }: { result: TestResult; open?: string }): ReactElement | null {
  const told = result.parts.find(({ name }) => name === open)?.findings ?? [];
  const errors = result.errors.filter(
    ({ file, line }) => !told.some((one) => one.file === file && one.line === line),
  );
  if (errors.length === 0) return null;
  return (
    <div className={`${styles.errors} problem`} data-errors>
      <h3>{result.assignment === 'suit-war' ? 'Processing' : 'g++'} would not compile this</h3>
      {errors.slice(0, MOST_ERRORS).map((error, index) => (
        <Message key={index} finding={error} />
      ))}
      {errors.length > MOST_ERRORS && <p>Mend these first: the other errors may follow from them.</p>}
    </div>
  );
}

/** Two cards that an operator fails on, and the rule that decides between them. */
export function FailingPair({
  finding: { cards = [0, 0], message, hint },
}: {
  finding: CodeFinding;
}): ReactElement {
  return (
    <div className={`${styles.finding} ${styles.pair}`}>
      {cards.map((card, side) => (
        <CardPicture key={side} card={card} />
      ))}
      <p>
        {message} <span className="soft">{hint}</span>
      </p>
    </div>
  );
}
