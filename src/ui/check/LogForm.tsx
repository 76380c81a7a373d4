import { type ClipboardEvent, type ReactElement, useState } from 'react';
import { LOG_LIMIT } from '../../check/read/log';
import type { RuleSet } from '../../engine/setup';
import { ruleSetTitle } from '../../explain/ruleText';
import { presetRuleSet } from '../../input/ruleSet';
import { attempt } from '../../input/schema';
import { checkTextSize } from '../../input/text/decode';
import { useCheck } from '../../store/check';
import { useTable } from '../../store/state';
import { counted } from '../../words/numbers';
import { quoted } from '../../words/text';
import { DialogButton } from '../common/Dialog';
import { PresetSwitch } from '../common/PresetSwitch';
import { Problem } from '../common/Problem';
import { TextSource } from '../common/TextSource';
import { RulesEditor } from '../editors/RulesEditor';

/** A browser takes seconds to lay out a text box with more than this. */
const MOST_SHOWN = 300_000;
const PREVIEW = 5000;

const setRules = (checking: RuleSet): void => useTable.setState({ checking });

export function LogForm({ ruleSet }: { ruleSet: RuleSet }): ReactElement {
  const { text, heldAs } = useCheck();
  const [refusal, setRefusal] = useState<string>();

  function setText(typed: string, more: { heldAs?: string; submitted?: string } = {}): void {
    setRefusal(undefined);
    useCheck.setState({ text: typed, heldAs: undefined, ...more });
  }

  function takeWhole(whole: string, name: string): void {
    const tooLong = attempt(() => checkTextSize(whole, LOG_LIMIT));
    if (tooLong) return setRefusal(tooLong.message);
    setText(whole, { submitted: whole, heldAs: whole.length > MOST_SHOWN ? name : undefined });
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
      <PresetSwitch ruleSet={ruleSet} onChange={(preset) => setRules(presetRuleSet(preset))} />
      <p>
        {ruleSetTitle(ruleSet)}.{' '}
        <DialogButton className="linklike" label="Edit rules">
          {(close) => (
            <RulesEditor
              ruleSet={ruleSet}
              onUse={(edited) => {
                close();
                setRules(edited);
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
        onChange={(event) => setText(event.target.value)}
        onPaste={onPaste}
        onFile={(whole, name) => takeWhole(whole, quoted(name))}
        onRefusal={setRefusal}
      >
        <button className="primary" onClick={() => useCheck.setState({ submitted: text })}>
          Check
        </button>
      </TextSource>
      {heldAs && (
        <p>
          {heldAs} has {counted(text.length, 'character')}. All of it is used, but only its start is shown.{' '}
          <button className="linklike" onClick={() => setText('', { submitted: undefined })}>
            Clear it
          </button>
        </p>
      )}
      <Problem message={refusal} />
      <p className="soft">Your log never leaves this browser.</p>
    </div>
  );
}
