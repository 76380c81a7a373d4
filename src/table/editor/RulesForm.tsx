import type { ReactElement } from 'react';
import { Problem } from '../../components/Problem';
import {
  OPTION_NAMES,
  type OptionName,
  PRESET_NAMES,
  PRESETS,
  type Rules,
  valuesOf,
} from '../../engine/rules';
import type { Deal, RuleSet } from '../../engine/setup';
import { OPTION_TITLES, phrase } from '../../explain/ruleText';
import { InputError } from '../../input/error';
import { attempt, checkPlayable, highestLoseAt, readField } from '../../input/schema';
import { PRESET_TITLES } from '../../words/names';
import { capitalised } from '../../words/text';
import type { RulesDraft } from './store';
import styles from './RulesForm.module.css';

export type Draft = RulesDraft;

interface Props {
  draft: Draft;
  deal?: Deal;
  onChange: (draft: Draft) => void;
}

const LIMIT_TITLE = 'The limit, in rounds';

export const optionLabel = (option: string): string => `“${OPTION_TITLES[option as OptionName]}”`;

export const draftOf = ({ preset, rules, maxRounds }: RuleSet): Draft => ({
  preset,
  rules,
  limit: String(maxRounds),
});

export const readDraft = ({ preset, rules, limit }: Draft, deal?: Deal): RuleSet | InputError =>
  attempt(() => {
    checkPlayable(rules, deal, optionLabel);
    return { preset, rules, maxRounds: readField('maxRounds', limit, `“${LIMIT_TITLE}”`) };
  });

function isUnused(option: OptionName, rules: Rules, deal?: Deal): boolean {
  if (option === 'faceDown' || option === 'shortWar') return rules.tie !== 'war';
  return deal !== undefined && (option === 'shuffle' || option === 'ranks' || option === 'suits');
}

export function RulesForm({ draft, deal, onChange }: Props): ReactElement {
  const { rules } = draft;
  const choose = (option: OptionName, text: string): void =>
    onChange({ ...draft, rules: { ...rules, [option]: readField(option, text, option) } });
  return (
    <div className={styles.form}>
      <div className="row">
        Start from
        {PRESET_NAMES.map((preset) => (
          <button
            key={preset}
            aria-pressed={preset === draft.preset}
            onClick={() => onChange({ ...draft, preset, rules: PRESETS[preset] })}
          >
            {PRESET_TITLES[preset]}
          </button>
        ))}
      </div>
      {OPTION_NAMES.filter((option) => !isUnused(option, rules, deal)).map((option) => (
        <label key={option}>
          <span>{OPTION_TITLES[option]}</span>
          <select value={String(rules[option])} onChange={(event) => choose(option, event.target.value)}>
            {valuesOf(option).map((value) => (
              <option key={String(value)} value={String(value)}>
                {capitalised(phrase(option, value))}
              </option>
            ))}
          </select>
        </label>
      ))}
      <label>
        <span>{LIMIT_TITLE}</span>
        <input
          className="field"
          inputMode="numeric"
          value={draft.limit}
          onChange={(event) => onChange({ ...draft, limit: event.target.value })}
        />
      </label>
    </div>
  );
}

/** Why a draft cannot be played, and the lower loseAt that would mend it. */
export function DraftProblem({ draft, deal, onChange }: Props): ReactElement | null {
  const read = readDraft(draft, deal);
  const loseAt = highestLoseAt(draft.rules, deal);
  if (!(read instanceof InputError)) return null;
  return (
    <Problem message={read.message}>
      {loseAt >= 0 &&
        loseAt < draft.rules.loseAt &&
        [...new Set([loseAt, 0])].map((lower) => (
          <button
            key={lower}
            onClick={() => onChange({ ...draft, rules: { ...draft.rules, loseAt: lower } })}
          >
            Lower it to {lower}
          </button>
        ))}
    </Problem>
  );
}
