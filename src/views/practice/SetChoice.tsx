import type { ReactElement } from 'react';
import { PresetSwitch } from '../../components/PresetSwitch';
import { isMixed, type PracticePlan, practicePlanFor, type TopicChoice } from '../../input/practicePlan';
import { TOPICS } from '../../input/schema';
import { isFramed } from '../../page/frame';
import { TOPIC_TITLES } from '../../practice/question';
import { useTable } from '../../table/store';
import { startSet } from './store';

/** The seed stays, so that going back to a topic finds its answers. In a frame the rules are the course's. */
export function SetChoice({ plan }: { plan: PracticePlan }): ReactElement {
  const choosePreset = useTable((state) => state.choosePreset);
  const setup = useTable((state) => state.setup);
  const { topics, count, seed, isFresh, follows } = plan;
  const usesRules = topics.includes('compare') || topics.includes('round');
  const picked = topics.length === 1 ? topics[0] : 'several';
  const chosen = isMixed(plan) ? 'mixed' : picked;
  return (
    <>
      <label className="row">
        Topic
        <select
          value={chosen}
          onChange={({ target }) =>
            startSet({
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
      {usesRules && !isFramed() && <PresetSwitch ruleSet={setup} onChange={choosePreset} />}
    </>
  );
}
