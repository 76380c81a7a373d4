import type { ReactElement, ReactNode } from 'react';
import { addTab, removeTab, showTab } from '../../store/code/editing';
import { backToClass } from '../../store/marking/marking';
import { plainText } from '../../words/text';
import { CheckSwitch } from '../common/CheckSwitch';
import { saveFile } from '../common/saveFile';
import { useCode, useMarking, useStores } from '../stores';
import { Drafts, titleOf } from './Drafts';
import { Editor } from './Editor';
import { Notices } from './Notices';
import { AssignmentSwitch, OpenButton, useDroppedCode } from './Opening';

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
        <Drafts />
      ) : (
        <p className="keeping soft">You may try a change here. It is not kept, and changes no marks.</p>
      )}
    </div>
  );
}
