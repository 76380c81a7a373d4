import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { FileButton } from '../../components/FileButton';
import { Problem } from '../../components/Problem';
import { finalMarks, type MarkedCode } from '../../marking/codeRows';
import { reveal } from '../../page/reveal';
import { plainText } from '../../words/text';
import { ClassResults } from '../marking/ClassResults';
import { type Marking, useMarking } from '../marking/store';
import { closeSketches } from './actions/classOfSketches';
import { dropScheme, saveFeedback, saveGradebook, takeScheme } from './actions/handBack';
import { OpenButton, useDroppedCode } from './OpenFiles';
import { useCode } from './store';
import styles from './CodeView.module.css';

export function SketchClass({ marking }: { marking: Marking }): ReactElement {
  const notice = useCode((state) => state.notice);
  const scheme = useMarking((state) => state.scheme);
  const rows = useMemo(() => {
    const marked = marking.rows as MarkedCode[];
    return scheme
      ? marked.map((row) => ('parts' in row ? { ...row, ...finalMarks(row, scheme.marks) } : row))
      : marked;
  }, [marking.rows, scheme]);
  const results = useRef<HTMLElement>(null);
  useDroppedCode();
  useEffect(() => void (document.activeElement === document.body && reveal(results.current)), []);
  const saving = (
    <>
      <button onClick={() => void saveFeedback(rows)}>Save the feedback</button>
      <button onClick={() => void saveGradebook(rows)}>Save for the gradebook</button>
    </>
  );
  return (
    <main>
      <section ref={results} className={`${styles.wholeClass} panel stack`} aria-label="Results">
        {notice?.kind === 'refused' && <Problem message={notice.message} />}
        <ClassResults marking={{ ...marking, rows }} saving={saving}>
          <OpenButton className="quiet" label="Add files" />
          {scheme ? (
            <button className="quiet" onClick={dropScheme}>
              Stop using {plainText(scheme.file)}
            </button>
          ) : (
            <FileButton
              className="quiet"
              label="Use a marks file"
              onFiles={([file]) => void (file && takeScheme(file))}
            />
          )}
          <button className="quiet" onClick={closeSketches}>
            Close the class
          </button>
        </ClassResults>
      </section>
    </main>
  );
}
