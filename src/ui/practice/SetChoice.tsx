import type { ReactElement } from 'react';
import { isMixed, type PracticePlan, practicePlanFor, type TopicChoice } from '../../input/practicePlan';
import { TOPICS } from '../../input/schema';
import { TOPIC_TITLES } from '../../practice/question';
import { isFramed } from '../../store/page/framed';
import { startSet } from '../../store/practice/sets';
import { choosePreset } from '../../store/table/games';
import { PresetSwitch } from '../common/PresetSwitch';
import { useStores, useTable } from '../stores';

/** The seed stays, so that going back to a topic finds its answers. In a frame the rules are the course's. */
export function SetChoice({ plan }: { plan: PracticePlan }): ReactElement {
  const stores = useStores();
  const setup = useTable((state) => state.setup);
  const { topics, count, seed, isFresh, follows } = plan;
  const usesRules = topics.includes('compare') || topics.includes('round');
  const chosen = isMixed(plan) ? 'mixed' : topics.length === 1 ? topics[0] : 'several';
  return (
    <>
      <label className="topic-choice">
        Topic
        <select
          value={chosen}
          onChange={({ target }) =>
            startSet(stores, {
              ...practicePlanFor([target.value as TopicChoice], follows?.count ?? count, seed),
              isFresh,
            })
          }
        >
          {chosen === 'several' && <option value="several">{topics.length} topics</option>}
          {(['mixed', ...TOPICS] as const).map((topic) => (
            <option key={topic} value={topic}>
              {TOPIC_TITLES[topic]}
            </option>
          ))}
        </select>
      </label>
      {usesRules && !isFramed() && (
        <PresetSwitch ruleSet={setup} onChange={(preset) => choosePreset(stores, preset)} />
      )}
    </>
  );
}
