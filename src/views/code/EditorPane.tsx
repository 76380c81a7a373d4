import type { ReactElement, ReactNode } from 'react';
import { saveFile } from '../../components/saveFile';
import { plainText } from '../../words/text';
import { CheckSwitch } from '../CheckSwitch';
import { backToClass, useMarking } from '../marking/store';
import { addTab, removeTab, showTab } from './actions/editing';
import { Drafts, titleOf } from './Drafts';
import { Editor } from './Editor';
import { Notices } from './Notices';
import { AssignmentSwitch, OpenButton, useDroppedCode } from './OpenFiles';
import { useCode } from './store';
import styles from './EditorPane.module.css';
import layout from './CodeView.module.css';

function Tabs({ children }: { children: ReactNode }): ReactElement {
  const { tabs } = useCode((state) => state.draft);
  const shown = useCode((state) => state.tab);
  return (
    <div className={styles.tabs} role="group" aria-label="Tabs">
      {tabs.map(({ file }, tab) => (
        <button key={file} aria-current={tab === shown} onClick={() => showTab(tab)}>
          {titleOf(file)}
        </button>
      ))}
      {children}
    </div>
  );
}

function FileTools(): ReactElement {
  const hasTabs = useCode(({ draft }) => draft.tabs.length > 1);
  function save(): void {
    const { draft, tab } = useCode.getState();
    saveFile(draft.tabs[tab].file, 'text/x-processing', [draft.tabs[tab].text]);
  }
  return (
    <>
      <button className="linklike" onClick={addTab}>
        New tab
      </button>
      {hasTabs && (
        <button className="linklike" onClick={removeTab}>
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
export function EditorPane(): ReactElement {
  const hovering = useDroppedCode();
  const row = useCode(({ visit }) => visit?.row);
  const visited = useMarking(({ marking }) => (row === undefined ? undefined : marking?.rows[row]));
  const student = visited && 'submission' in visited ? visited.submission : undefined;
  return (
    <div className={`${layout.pane} panel`} data-hovering={hovering}>
      {student === undefined ? (
        <div className="row">
          <CheckSwitch />
          <AssignmentSwitch />
        </div>
      ) : (
        <div className="row">
          <button onClick={backToClass}>Back to the class</button>
          <h2 className={styles.student}>{plainText(student)}</h2>
        </div>
      )}
      <Notices />
      <Tabs>{student === undefined && <FileTools />}</Tabs>
      <Editor />
      {student === undefined ? (
        <Drafts />
      ) : (
        <p className="small soft">You may try a change here. It is not kept, and changes no marks.</p>
      )}
    </div>
  );
}
