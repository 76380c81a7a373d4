// How CodeMirror is set up.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  temporarilySetTabFocusMode,
} from '@codemirror/commands';
import { javaLanguage } from '@codemirror/lang-java';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter } from '@codemirror/lint';
import {
  type ChangeSet,
  Compartment,
  EditorState,
  type Extension,
  type Transaction,
} from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { MOST_CHARACTERS } from '../../processing/limits';
import { type Edit, refuseLongPaste, typeCode } from './actions/editing';
import type { Testing } from './store';

/** CodeMirror parses a longer text in slices of 100 ms, so that is left uncoloured. */
const MOST_COLOURED = 30_000;
const language = new Compartment();
const languageFor = ({ length }: { length: number }): Extension =>
  length <= MOST_COLOURED ? javaLanguage : [];
const followLength = EditorState.transactionExtender.of(({ newDoc, startState }) =>
  newDoc.length <= MOST_COLOURED === startState.doc.length <= MOST_COLOURED
    ? null
    : { effects: language.reconfigure(languageFor(newDoc)) },
);

export const KEYS_HINT_ID = 'editor-keys';

/** Tab indents. Escape and then Tab leaves, even when Escape would otherwise only drop a selection. */
const KEYS = [
  { key: 'Escape', run: temporarilySetTabFocusMode },
  indentWithTab,
  ...defaultKeymap,
  ...historyKeymap,
];

function editIn(changes: ChangeSet): Edit {
  const edit = { inserted: '', removed: 0 };
  changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    edit.inserted += inserted.toString();
    edit.removed += to - from;
  });
  return edit;
}

export function editorStateFor(doc: string): EditorState {
  function fits({ newDoc, startState, changes }: Transaction): boolean {
    if (newDoc.length <= Math.max(MOST_CHARACTERS, startState.doc.length)) return true;
    refuseLongPaste(editIn(changes).inserted);
    return false;
  }
  return EditorState.create({
    doc,
    extensions: [
      lintGutter(),
      lineNumbers(),
      history(),
      highlightActiveLine(),
      language.of(languageFor(doc)),
      followLength,
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      placeholder('Type or paste your sketch here, or drop its .pde files.'),
      keymap.of(KEYS),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        'aria-label': 'Code',
        'aria-describedby': KEYS_HINT_ID,
        tabindex: '0',
      }),
      // A dropped file is opened, and not pasted where it fell.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer?.types.includes('Files') }),
      EditorState.changeFilter.of(fits),
      EditorView.updateListener.of(
        ({ docChanged, state, changes }) => docChanged && typeCode(state.doc.toString(), editIn(changes)),
      ),
    ],
  });
}

const MOST_MARKS = 100;

/** The errors and findings of one tab, each over its whole line. */
export function marksIn({ doc }: EditorState, tab: string, testing?: Testing): Diagnostic[] {
  if (testing?.kind !== 'report') return [];
  const { errors, parts } = testing.report.result;
  const isNew = ({ file, line }: { file?: string; line?: number }): boolean =>
    !errors.some((error) => error.file === file && error.line === line);
  const findings = parts.flatMap(({ status, findings }) =>
    status === 'stub'
      ? []
      : findings.filter(isNew).map((finding) => ({ ...finding, isError: status === 'wrong' })),
  );
  const marks = [...errors.slice(0, MOST_MARKS).map((error) => ({ ...error, isError: true })), ...findings];
  return marks.flatMap(({ file, line, message, isError }): Diagnostic[] => {
    if (file !== tab || !line) return [];
    const { to, text } = doc.line(Math.min(line, doc.lines));
    return [{ from: to - text.trimStart().length, to, message, severity: isError ? 'error' : 'warning' }];
  });
}
