import { type ClipboardEvent, type ReactElement, useState } from 'react';
import { LOG_LIMIT } from '../../check/read/log';
import type { RuleSet } from '../../engine/setup';
import { ruleSetTitle } from '../../explain/ruleText';
import { presetRuleSet } from '../../input/ruleSet';
import { attempt } from '../../input/schema';
import { checkTextSize } from '../../input/text/decode';
import { clearLog, loadLog, setCheckRules, submitLog, typeLog } from '../../store/check';
import { counted } from '../../words/numbers';
import { quoted } from '../../words/text';
import { DialogButton } from '../common/Dialog';
import { PresetSwitch } from '../common/PresetSwitch';
import { Problem } from '../common/Problem';
import { TextSource } from '../common/TextSource';
import { RulesEditor } from '../editors/RulesEditor';
import { useCheck, useStores } from '../stores';

/** A browser takes seconds to lay out a text box with more than this. */
const MOST_SHOWN = 300_000;
const PREVIEW = 5000;

export function LogForm({ ruleSet }: { ruleSet: RuleSet }): ReactElement {
  const stores = useStores();
  const { text, heldAs } = useCheck((state) => state);
  const [refusal, setRefusal] = useState<string>();

  function type(typed: string): void {
    setRefusal(undefined);
    typeLog(stores, typed);
  }

  function clear(): void {
    setRefusal(undefined);
    clearLog(stores);
  }

  function takeWhole(whole: string, name: string): void {
    const tooLong = attempt(() => checkTextSize(whole, LOG_LIMIT));
    if (tooLong) return setRefusal(tooLong.message);
    setRefusal(undefined);
    loadLog(stores, whole, whole.length > MOST_SHOWN ? name : undefined);
  }

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData.getData('text');
    if (pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    takeWhole(
      heldAs ? pasted : text.slice(0, selectionStart) + pasted + text.slice(selectionEnd),
      'The pasted log',
    );
  }

  return (
    <div className="panel stack">
      <h2>Find the first wrong round</h2>
      <PresetSwitch ruleSet={ruleSet} onChange={(preset) => setCheckRules(stores, presetRuleSet(preset))} />
      <p>
        {ruleSetTitle(ruleSet)}.{' '}
        <DialogButton className="linklike" label="Edit rules">
          {(close) => (
            <RulesEditor
              ruleSet={ruleSet}
              onUse={(edited) => {
                close();
                setCheckRules(stores, edited);
              }}
            />
          )}
        </DialogButton>
      </p>
      <TextSource
        label="Log"
        rows={14}
        wrap="off"
        placeholder={'Round 1: AD vs 9C\nRound 2: 6S vs 9S\n…'}
        limit={LOG_LIMIT}
        value={heldAs ? `${text.slice(0, PREVIEW)}…` : text}
        readOnly={heldAs !== undefined}
        onChange={(event) => type(event.target.value)}
        onPaste={onPaste}
        onFile={(whole, name) => takeWhole(whole, quoted(name))}
        onRefusal={setRefusal}
      >
        <button className="primary" onClick={() => submitLog(stores)}>
          Check
        </button>
      </TextSource>
      {heldAs && (
        <p>
          {heldAs} has {counted(text.length, 'character')}. All of it is used, but only its start is shown.{' '}
          <button className="linklike" onClick={clear}>
            Clear it
          </button>
        </p>
      )}
      <Problem message={refusal} />
      <p className="soft">Your log never leaves this browser.</p>
    </div>
  );
}
