import type { ReactElement } from 'react';
import { looksLikeLog } from '../../input/text/kind';
import { undoReplacement } from '../../store/code/drafts';
import { moveToLog } from '../../store/code/moving';
import { Problem } from '../common/Problem';
import { useCode, useStores } from '../stores';

export function Notices(): ReactElement {
  const stores = useStores();
  const notice = useCode((state) => state.notice);
  const typed = useCode(({ draft, tab }) => draft.tabs[tab].text);
  const log = notice?.kind === 'log' ? notice.log : looksLikeLog(typed) && typed;

  return (
    <>
      {notice?.kind === 'refused' && <Problem message={notice.message} />}
      <div aria-live="polite" className="notices">
        {log && (
          <p className="caution row">
            This looks like what a program printed, not its code.
            <button onClick={() => moveToLog(stores, log)}>Check it as a log</button>
          </p>
        )}
        {notice?.kind === 'replaced' && (
          <p className="caution row">
            {notice.message} What you had is under Other drafts.
            <button onClick={() => undoReplacement(stores)}>Undo</button>
          </p>
        )}
      </div>
    </>
  );
}
