import type { ReactElement } from 'react';
import { Problem } from '../../components/Problem';
import { looksLikeCpp, looksLikeLog } from '../../input/text/kind';
import { undoReplacement } from './actions/drafts';
import { chooseAssignment } from './actions/editing';
import { moveToLog } from './actions/misplacedText';
import { useCode } from './store';
import styles from './EditorPane.module.css';

export function Notices(): ReactElement {
  const notice = useCode((state) => state.notice);
  const typed = useCode(({ draft, tab }) => draft.tabs[tab].text);
  const log = notice?.kind === 'log' ? notice.log : looksLikeLog(typed) && typed;

  return (
    <>
      {notice?.kind === 'refused' && <Problem message={notice.message} />}
      <div aria-live="polite" className={styles.notices}>
        {log && (
          <p className="caution row">
            This looks like what a program printed, not its code.
            <button onClick={() => moveToLog(log)}>Check it as a log</button>
          </p>
        )}
        {looksLikeCpp(typed) && (
          <p className="caution row">
            This looks like C++, and this editor is for Processing.
            <button onClick={() => chooseAssignment('card-wars')}>Check it as Card Wars</button>
          </p>
        )}
        {notice?.kind === 'replaced' && (
          <p className="caution row">
            {notice.message} What you had is under Other drafts.
            <button onClick={undoReplacement}>Undo</button>
          </p>
        )}
      </div>
    </>
  );
}
