import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { DialogButton } from '../../components/Dialog';
import { counted } from '../../words/numbers';
import { plainText, shortened } from '../../words/text';
import { clearDrafts, isEmpty, otherDrafts, replaceDraft } from './actions/drafts';
import { startFromStubs, tryExample } from './actions/editing';
import { type Draft, type StoredDraft, useCode } from './store';
import styles from './EditorPane.module.css';

export const titleOf = (file: string): string => plainText(shortened(file, 30));

function describe({ tabs }: Draft): string {
  const lines = tabs.reduce((sum, { text }) => sum + text.trimEnd().split('\n').length, 0);
  return `${titleOf(tabs[0].file)}, ${counted(lines, 'line')}`;
}

const describeStored = (draft: StoredDraft): string =>
  `${describe(draft)}, ${new Date(draft.savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}`;

function ClearQuestion({ close }: { close: () => void }): ReactElement {
  const draft = useCode((state) => state.draft);
  const others = useCode(useShallow(otherDrafts));
  const hasOwn = !isEmpty(draft);
  const count = others.length + Number(hasOwn);
  function clear(which: 'this' | 'all'): void {
    close();
    clearDrafts(which);
    // Clear it, which would get the focus back, may be gone.
    document.querySelector<HTMLElement>('.cm-content')?.focus();
  }
  return (
    <>
      <p>This browser keeps {counted(count, 'draft')} of code. What you delete cannot be brought back.</p>
      <ul>
        {hasOwn && <li>{describe(draft)}, in the editor</li>}
        {others.map((other) => (
          <li key={other.id}>{describeStored(other)}</li>
        ))}
      </ul>
      <div className="row">
        <button className="primary" onClick={close}>
          Keep my code
        </button>
        {hasOwn && count > 1 && <button onClick={() => clear('this')}>Delete the one in the editor</button>}
        <button onClick={() => clear('all')}>{count > 1 ? `Delete all ${count}` : 'Delete it'}</button>
      </div>
    </>
  );
}

/** Where the code is kept, and the ways to another draft. */
export function Drafts(): ReactElement {
  const isBlank = useCode(({ draft }) => isEmpty(draft));
  const isUnsaved = useCode((state) => state.isUnsaved);
  const others = useCode(useShallow(otherDrafts));
  return (
    <div className="small row soft">
      {isUnsaved ? (
        <p role="status" className="red">
          This browser cannot keep your draft, so save it before you leave.
        </p>
      ) : (
        <p>Your code stays in this browser.</p>
      )}
      {(!isBlank || others.length > 0) && (
        <DialogButton className="linklike" label="Clear it">
          {(close) => <ClearQuestion close={close} />}
        </DialogButton>
      )}
      <span className="push row">
        {!isBlank && (
          <>
            <button className="linklike" onClick={startFromStubs}>
              Start from stubs
            </button>
            <button className="linklike" onClick={tryExample}>
              Try an example
            </button>
          </>
        )}
        {others.length > 0 && (
          <select
            className={styles.otherDrafts}
            aria-label="Other drafts"
            value=""
            onChange={({ target }) =>
              replaceDraft(others[target.selectedIndex - 1], 'Another draft is open.')
            }
          >
            <option value="">Other drafts</option>
            {others.map((other) => (
              <option key={other.id}>{describeStored(other)}</option>
            ))}
          </select>
        )}
      </span>
    </div>
  );
}
