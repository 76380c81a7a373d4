import { setDiagnostics } from '@codemirror/lint';
import type { EditorState, StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { bringIntoView } from '../../page/reveal';
import { reachLine } from './actions/editing';
import { editorStateFor, KEYS_HINT_ID, marksIn } from './editorState';
import { type CodeState, useCode } from './store';
import styles from './Editor.module.css';

/** Each tab's place and undo history, which outlast a visit to the table. */
const kept = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();

/** Keeps the editor showing the store's tab. Returns its off switch. */
function startEditor(parent: HTMLElement): () => void {
  const view = new EditorView({ parent });
  let shown: { file: string; testing?: CodeState['testing'] | null } | undefined;
  const keep = (): unknown =>
    shown && kept.set(shown.file, { state: view.state, scroll: view.scrollSnapshot() });

  function goTo(line: number): void {
    const { from, text } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    const anchor = from + text.length - text.trimStart().length;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    view.focus();
    bringIntoView(parent);
    reachLine();
  }

  function follow(): void {
    const { draft, tab, testing, wantedLine } = useCode.getState();
    const { file, text } = draft.tabs[tab];
    const holdsText = (state: EditorState): boolean => state.doc.eq(state.toText(text));
    if (shown?.file !== file || !holdsText(view.state)) {
      keep();
      const earlier = kept.get(file);
      const isKept = earlier !== undefined && holdsText(earlier.state);
      view.setState(isKept ? earlier.state : editorStateFor(text));
      if (isKept) view.dispatch({ effects: earlier.scroll });
      shown = { file, testing: null };
    }
    if (shown.testing !== testing)
      view.dispatch(setDiagnostics(view.state, marksIn(view.state, file, testing)));
    shown.testing = testing;
    if (wantedLine) goTo(wantedLine);
  }

  follow();
  let isOn = true;
  // Later, since the change may be the editor's own, which has to finish first.
  const unsubscribe = useCode.subscribe(() => queueMicrotask(() => isOn && follow()));
  return () => {
    isOn = false;
    unsubscribe();
    keep();
    view.destroy();
  };
}

export function Editor(): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => startEditor(box.current as HTMLElement), []);
  return (
    <>
      <div ref={box} className={styles.editor} />
      <p id={KEYS_HINT_ID} className={`${styles.keys} soft small`}>
        Tab indents. To leave the editor, press Escape and then Tab.
      </p>
    </>
  );
}
