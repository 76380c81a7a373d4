import type { ClipboardEvent, ReactElement } from 'react';
import { LOG_LIMIT } from '../../check/log';
import { FileButton } from '../../components/FileButton';
import { TextSource } from '../../components/TextSource';
import { looksLikeCode } from '../../input/text/kind';
import { isZip } from '../../marking/source';
import { filesChosen, filesDropped } from '../../page/pickedFiles';
import { quoted } from '../../words/text';
import { moveToCode } from '../code/actions/misplacedText';
import { useMarking } from '../marking/store';
import { SetDeal } from './SetDeal';
import { cancelCheck, clearLog, loadLog, MOST_SHOWN, refuseLog, submitLog, typeLog, useCheck } from './store';
import { markLogs } from './wholeClass';

export function LogForm(): ReactElement {
  const { text, held, outcome } = useCheck((state) => state);
  const hasClass = useMarking(({ marking }) => marking?.view === 'check');
  const isChecking = outcome?.kind === 'checking';

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData.getData('text');
    if (!held && pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    if (pasted === '') return;
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    const whole = held ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    if (whole.length > LOG_LIMIT.bytes) refuseLog(LOG_LIMIT.refusal);
    else loadLog(whole, 'The pasted log');
  }

  function takesClass(files: File[], entries: FileSystemEntry[]): boolean {
    const isClass =
      hasClass || entries.length > 0 || files.length > 1 || files.some(({ name }) => isZip(name));
    if (isClass) void markLogs(filesDropped(files, entries));
    return isClass;
  }

  return (
    <div className="panel stack">
      <TextSource
        label="Log"
        rows={5}
        wrap="off"
        placeholder={
          'Round 1: KH vs 4C\nPlayer 1 wins the round\nPlayer 1 has 27 cards, Player 2 has 25 cards\n…'
        }
        limit={LOG_LIMIT}
        value={text}
        readOnly={held !== undefined}
        onChange={(event) => typeLog(event.target.value)}
        onPaste={onPaste}
        onFile={(bytes, name) => loadLog(bytes, quoted(name))}
        takesTogether={takesClass}
        onRefusal={refuseLog}
      >
        <button className="primary" onClick={submitLog}>
          Check
        </button>
        {isChecking && <button onClick={cancelCheck}>Cancel</button>}
      </TextSource>
      {looksLikeCode(text) && (
        <p className="caution row" role="status">
          This looks like source code, not what it printed.
          <button onClick={moveToCode}>Check it as code</button>
        </p>
      )}
      {held && (
        <p>
          {held.name} is long. All of it is checked, but only its start is shown.{' '}
          <button className="linklike" onClick={clearLog}>
            Clear it
          </button>
        </p>
      )}
      <p className="soft">
        Your log never leaves this browser. To mark a class, drop many files, a zip or a folder, or{' '}
        <FileButton
          className="linklike"
          label="open a folder"
          folder
          onFiles={(files) => void markLogs(filesChosen(files))}
        />
        . <SetDeal />
      </p>
    </div>
  );
}
