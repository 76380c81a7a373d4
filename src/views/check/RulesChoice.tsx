import type { ReactElement } from 'react';
import { DialogButton } from '../../components/Dialog';
import { Segmented } from '../../components/Segmented';
import { PRESET_NAMES } from '../../engine/rules';
import { ruleSetTitle } from '../../explain/ruleText';
import { type CheckRules, overridesOf, presetRuleSet } from '../../input/ruleSet';
import { RulesEditor } from '../../table/editor/RulesEditor';
import { PRESET_TITLES } from '../../words/names';
import { setCheckRules, useCheck } from './store';

const CHOICES = ['auto', ...PRESET_NAMES] as const;
const TITLES = { auto: 'Not sure', ...PRESET_TITLES };

export function RulesChoice({ rules }: { rules: CheckRules }): ReactElement {
  const workedOut = useCheck(({ outcome }) =>
    outcome?.kind === 'report' ? outcome.report.ruleSet : undefined,
  );
  const given = rules === 'auto' ? undefined : rules;
  return (
    <>
      <Segmented
        label="Rules"
        values={CHOICES}
        titles={TITLES}
        value={given?.preset ?? 'auto'}
        again={given && overridesOf(given).length > 0}
        onChange={(choice) => setCheckRules(choice === 'auto' ? choice : presetRuleSet(choice))}
      />
      <p>
        {given ? ruleSetTitle(given) : 'The usual rules of each game are tried'}.{' '}
        <DialogButton className="linklike" label="Edit rules">
          {(close) => (
            <RulesEditor
              ruleSet={given ?? workedOut ?? presetRuleSet('suit-war')}
              onUse={(edited) => {
                close();
                setCheckRules(edited);
              }}
            />
          )}
        </DialogButton>
      </p>
    </>
  );
}
