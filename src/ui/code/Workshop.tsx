import type { ReactElement, ReactNode } from 'react';
import { clearDrafts, isEmpty, replaceDraft } from '../../store/code/drafts';
import { addTab, removeTab, showTab } from '../../store/code/editing';
import type { StoredDraft } from '../../store/code/state';
import { backToClass } from '../../store/marking/marking';
import { counted } from '../../words/numbers';
import { plainText, shortened } from '../../words/text';
import { CheckSwitch } from '../common/CheckSwitch';
import { saveFile } from '../common/saveFile';
import { useCode, useMarking, useStores } from '../stores';
import { Editor } from './Editor';
import { Notices } from './Notices';
import { AssignmentSwitch, OpenButton, useDroppedCode } from './Opening';

const titleOf = (file: string): string => plainText(shortened(file, 30));

function Tabs({ children }: { children: ReactNode }): ReactElement {
  const stores = useStores();
  const { tabs } = useCode((state) => state.draft);
  const shown = useCode((state) => state.tab);
  return (
    <div className="tabs" role="group" aria-label="Tabs">
      {tabs.map(({ file }, tab) => (
        <button key={file} aria-current={tab === shown} onClick={() => showTab(stores, tab)}>
          {titleOf(file)}
        </button>
      ))}
      {children}
    </div>
  );
}

function describe({ tabs, savedAt }: StoredDraft): string {
  const lines = tabs.reduce((sum, { text }) => sum + text.trimEnd().split('\n').length, 0);
  const when = new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return `${titleOf(tabs[0].file)}, ${counted(lines, 'line')}, ${when}`;
}

function Keeping(): ReactElement {
  const stores = useStores();
  const { stored = [], own, draft, isUnsaved } = useCode((state) => state);
  const others = stored.filter(({ id, tabs }) => id !== own?.id && tabs !== draft.tabs);
  return (
    <div className="keeping row soft">
      {isUnsaved ? (
        <p role="status" className="red">
          This browser cannot keep your draft, so save it before you leave.
        </p>
      ) : (
        <p>Your code stays in this browser.</p>
      )}
      {(!isEmpty(draft) || stored.length > 0) && (
        <button className="linklike" onClick={() => clearDrafts(stores)}>
          Clear it
        </button>
      )}
      {others.length > 0 && (
        <select
          className="push"
          aria-label="Other drafts"
          value=""
          onChange={({ target }) =>
            replaceDraft(stores, others[target.selectedIndex - 1], 'Another draft is open in place of yours.')
          }
        >
          <option value="">Other drafts</option>
          {others.map((other) => (
            <option key={other.id}>{describe(other)}</option>
          ))}
        </select>
      )}
    </div>
  );
}

function FileTools(): ReactElement {
  const stores = useStores();
  const hasTabs = useCode(({ draft }) => draft.tabs.length > 1);
  function save(): void {
    const { draft, tab } = stores.code.getState();
    saveFile(draft.tabs[tab].file, 'text/x-processing', [draft.tabs[tab].text]);
  }
  return (
    <>
      <button className="linklike" onClick={() => addTab(stores)}>
        New tab
      </button>
      {hasTabs && (
        <button className="linklike" onClick={() => removeTab(stores)}>
          Remove tab
        </button>
      )}
      <OpenButton className="linklike push" />
      <button className="linklike" onClick={save}>
        {hasTabs ? 'Save this tab' : 'Save'}
      </button>
    </>
  );
}

/** The editor, with its files. */
export function Workshop(): ReactElement {
  const stores = useStores();
  const hovering = useDroppedCode();
  const row = useCode(({ visit }) => visit?.row);
  const visited = useMarking(({ marking }) => (row === undefined ? undefined : marking?.rows[row]));
  const student = visited && 'submission' in visited ? visited.submission : undefined;
  return (
    <div className="workshop panel" data-hovering={hovering}>
      {student === undefined ? (
        <div className="row">
          <CheckSwitch />
          <AssignmentSwitch />
        </div>
      ) : (
        <div className="row">
          <button onClick={() => backToClass(stores)}>Back to the class</button>
          <h2 className="student">{plainText(student)}</h2>
        </div>
      )}
      <Notices />
      <Tabs>{student === undefined && <FileTools />}</Tabs>
      <Editor />
      {student === undefined ? (
        <Keeping />
      ) : (
        <p className="keeping soft">You may try a change here. It is not kept, and changes no marks.</p>
      )}
    </div>
  );
}
