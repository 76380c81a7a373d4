import type { ClipboardEvent, ReactElement } from 'react';
import { LOG_LIMIT } from '../../check/log';
import { looksLikeCode } from '../../input/text/kind';
import { isZip } from '../../marking/source';
import {
  cancelCheck,
  clearLog,
  loadLog,
  MOST_SHOWN,
  refuseLog,
  submitLog,
  typeLog,
} from '../../store/check/oneLog';
import { markLogs } from '../../store/check/wholeClass';
import { moveToCode } from '../../store/code/moving';
import { quoted } from '../../words/text';
import { FileButton } from '../common/FileButton';
import { filesChosen, filesDropped } from '../common/folders';
import { TextSource } from '../common/TextSource';
import { useCheck, useMarking, useStores } from '../stores';
import { SetDeal } from './SetDeal';

export function LogForm(): ReactElement {
  const stores = useStores();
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
    if (whole.length > LOG_LIMIT.bytes) refuseLog(stores, LOG_LIMIT.refusal);
    else loadLog(stores, whole, 'The pasted log');
  }

  function takesClass(files: File[], entries: FileSystemEntry[]): boolean {
    const isClass =
      hasClass || entries.length > 0 || files.length > 1 || files.some(({ name }) => isZip(name));
    if (isClass) void markLogs(stores, filesDropped(files, entries));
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
        onChange={(event) => typeLog(stores, event.target.value)}
        onPaste={onPaste}
        onFile={(bytes, name) => loadLog(stores, bytes, quoted(name))}
        takesTogether={takesClass}
        onRefusal={(message) => refuseLog(stores, message)}
      >
        <button className="primary" onClick={() => submitLog(stores)}>
          Check
        </button>
        {isChecking && <button onClick={() => cancelCheck(stores)}>Cancel</button>}
      </TextSource>
      {looksLikeCode(text) && (
        <p className="caution row" role="status">
          This looks like source code, not what it printed.
          <button onClick={() => moveToCode(stores)}>Test it as code</button>
        </p>
      )}
      {held && (
        <p>
          {held.name} is long. All of it is checked, but only its start is shown.{' '}
          <button className="linklike" onClick={() => clearLog(stores)}>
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
          onFiles={(files) => void markLogs(stores, filesChosen(files))}
        />
        . <SetDeal />
      </p>
    </div>
  );
}
