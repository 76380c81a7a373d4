import type { ClipboardEvent, ReactElement } from 'react';
import { LOG_LIMIT } from '../../check/read/readLog';
import type { CheckRules } from '../../input/ruleSet';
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
import { CheckSwitch } from '../common/CheckSwitch';
import { FileButton } from '../common/FileButton';
import { filesChosen, filesDropped } from '../common/folders';
import { TextSource } from '../common/TextSource';
import { useCheck, useMarking, useStores } from '../stores';
import { OpenedLog } from './OpenedLog';
import { RulesChoice } from './RulesChoice';
import { SetDeal } from './SetDeal';
import { WhatToPrintButton } from './WhatToPrint';

export function LogForm({ rules }: { rules: CheckRules }): ReactElement {
  const stores = useStores();
  const { text, held, outcome, opened } = useCheck((state) => state);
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

  if (opened?.log)
    return (
      <div className="panel stack">
        <CheckSwitch />
        <RulesChoice rules={rules} />
        <OpenedLog log={opened.log} />
      </div>
    );
  return (
    <div className="panel stack">
      <CheckSwitch />
      <RulesChoice rules={rules} />
      <TextSource
        label="Log"
        rows={11}
        wrap="off"
        placeholder={'Round 1: AD vs 9C, player 2 wins\nRound 2: 9S vs 6S, player 1 wins\n…'}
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
        To mark a class, drop many files, a zip or a folder, or{' '}
        <FileButton
          className="linklike"
          label="open a folder"
          folder
          onFiles={(files) => void markLogs(stores, filesChosen(files))}
        />
        . <SetDeal />
      </p>
      <p className="row soft">
        Your log never leaves this browser.
        <span className="push">
          <WhatToPrintButton />
        </span>
      </p>
    </div>
  );
}
