import { type ReactElement, useEffect, useId, useMemo } from 'react';
import { TEST_FILE } from '../../code/cpp/files';
import { CLASS_PARTS } from '../../code/cpp/parts';
import { readBack } from '../../code/cpp/readBack';
import type { Shape } from '../../code/cpp/shape';
import { CopyButton } from '../../components/CopyButton';
import { Problem } from '../../components/Problem';
import { saveFile } from '../../components/saveFile';
import { InputError } from '../../input/error';
import { attempt } from '../../input/schema';
import { listed, plainText } from '../../words/text';
import { CheckSwitch } from '../CheckSwitch';
import { pasteOutput, restoreClasses } from './actions/cpp';
import { Checklist } from './Checklist';
import { AssignmentSwitch, OpenButton, useDroppedCode } from './OpenFiles';
import { type CodeState, useCode } from './store';
import { ClassesWelcome } from './Welcome';
import styles from './CppView.module.css';
import layout from './CodeView.module.css';

const PARTS = CLASS_PARTS.map((name) => ({ name, outOf: 1 }));

const isOnlyDeclared = ({ compiled, functions }: Shape): boolean =>
  compiled.length === 0 &&
  Object.values(functions)
    .flat()
    .some(({ body }) => !body);

/** Until there are files, these only say what is to come. */
function LaterSteps({ classes }: Pick<CodeState, 'classes'>): ReactElement {
  const id = useId();
  const className = classes ? undefined : 'soft';
  return (
    <>
      <li className={className}>
        <p>Save the test file in the same folder as your own.</p>
        {classes && (
          <button
            className={classes.printed ? undefined : 'primary'}
            onClick={() => saveFile(TEST_FILE, 'text/x-c++src', [classes.test.testFile])}
          >
            Save the test file
          </button>
        )}
      </li>
      <li className={className}>
        <p>Run one command in a terminal, in that folder.</p>
        {classes && <CopyButton label="Copy the command" getText={() => classes.test.command} />}
        {classes && <pre>{classes.test.command}</pre>}
      </li>
      <li className={className}>
        <label htmlFor={id}>Paste what it printed</label>
        <textarea
          id={id}
          rows={5}
          wrap="off"
          spellCheck={false}
          disabled={!classes}
          value={classes?.printed ?? ''}
          onChange={({ target }) => pasteOutput(target.value)}
        />
      </li>
    </>
  );
}

/** Card Wars is C++, so the student's own compiler runs the tests. */
export function CppView(): ReactElement {
  const classes = useCode((state) => state.classes);
  const notice = useCode((state) => state.notice);
  const hovering = useDroppedCode();
  useEffect(() => void restoreClasses(), []);
  const result = useMemo(
    () =>
      classes?.printed.trim() ? attempt(() => readBack(classes.printed, classes.test.shape)) : undefined,
    [classes],
  );
  return (
    <main className={layout.view}>
      <div className={`${layout.pane} panel`} data-hovering={hovering}>
        <div className="row">
          <CheckSwitch />
          <AssignmentSwitch />
        </div>
        {notice?.kind === 'refused' && <Problem message={notice.message} />}
        <ol className={styles.steps}>
          <li>
            <p>
              {classes
                ? `Your files: ${plainText(listed(classes.test.shape.files.map(({ file }) => file)))}.`
                : 'Drop your .h and .cpp files here. They are read in this tab, and sent nowhere.'}
            </p>
            {classes && isOnlyDeclared(classes.test.shape) && (
              <p className="caution">
                Some of your functions are only declared here. If .cpp files define them, open those too.
              </p>
            )}
            <OpenButton className={classes ? undefined : 'primary'} />
          </li>
          <LaterSteps classes={classes} />
        </ol>
        {classes && (
          <p className="soft small">
            After you mend a function, run the command again. After you add a member or a file, or change
            main, open your files again.
          </p>
        )}
      </div>
      <section className={`${layout.results} panel`} aria-label="Results">
        {result instanceof InputError && <Problem message={result.message} />}
        {result && !(result instanceof InputError) ? (
          <Checklist parts={PARTS} result={result} />
        ) : (
          <ClassesWelcome />
        )}
      </section>
    </main>
  );
}
