import { type ReactElement, useEffect, useRef } from 'react';
import type { ArrayChange, CodeFinding, PartResult, TestResult } from '../../code/checklist';
import { firstLineOf, FUNCTION_NAMES, type FunctionName, taskOf } from '../../code/sketch/handout';
import type { SketchReport } from '../../code/sketch/testTabs';
import { writeLink } from '../../input/link';
import { practicePlanFor, type TopicChoice } from '../../input/practicePlan';
import { presetRuleSet } from '../../input/ruleSet';
import { goToLine, openPart } from '../../store/code/editing';
import { stepThrough } from '../../store/code/testing';
import { openLink } from '../../store/page/navigation';
import { PageLink } from '../common/PageLink';
import { useCode, useStores } from '../stores';
import { ArrayChangeDrawing } from './ArrayDrawings';

const MOST_ERRORS = 3;

const PRACTICE: [functions: RegExp, topic: TopicChoice, title: string][] = [
  [/^(generateDeck|shuffleDeck|getSuit|getNumber|getText)$/, 'cards', 'cards as integers'],
  [/^(resetHand|countCards)$/, 'full-or-empty', 'full and empty hands'],
  [/^(resetDecks|addCardToBottom)$/, 'add', 'adding a card'],
  [/TopCard$/, 'remove', 'taking the top card'],
  [/^isBetter$/, 'compare', 'comparing cards'],
  [/./, 'round', 'a whole round'],
];

function PracticeLink({ name }: { name: string }): ReactElement {
  const stores = useStores();
  const [, topic, title] = PRACTICE.find(([functions]) => functions.test(name)) as (typeof PRACTICE)[number];
  const setup = { ...presetRuleSet('suit-war'), seed: 0, game: 0 };
  // With no seed in the link, each visit has new questions.
  const link = writeLink({
    setup,
    view: 'practice',
    practice: practicePlanFor([topic], undefined, 0),
  }).replace('&seed=0', '');
  return (
    <PageLink href={link} onOpen={() => openLink(stores, link)}>
      Practise {title}
    </PageLink>
  );
}

function Message({ finding }: { finding: CodeFinding }): ReactElement {
  const stores = useStores();
  const hasTabs = useCode(({ draft }) => draft.tabs.length > 1);
  const { message, file, line, code } = finding;
  if (!line) return <p>{message}</p>;
  return (
    <button className="finding" onClick={() => goToLine(stores, finding)}>
      <span>{message}</span>{' '}
      <span className="finding-line">
        <u>
          Line {line}
          {hasTabs && ` of ${file}`}
        </u>{' '}
        <code>{code}</code>
      </span>
    </button>
  );
}

/** Those that the open part does not tell already. */
export function Errors({ result }: { result: TestResult }): ReactElement | null {
  const open = useCode(({ opened, next }) => opened ?? next);
  const told = result.parts.find(({ name }) => name === open)?.findings ?? [];
  const errors = result.errors.filter(
    ({ file, line }) => !told.some((one) => one.file === file && one.line === line),
  );
  if (errors.length === 0) return null;
  return (
    <div className="errors problem">
      <h3>Processing would not compile this</h3>
      {errors.slice(0, MOST_ERRORS).map((error, index) => (
        <Message key={index} finding={error} />
      ))}
      {errors.length > MOST_ERRORS && <p>The other errors are marked in the editor.</p>}
    </div>
  );
}

/** A hand that is just as it should be is left out, if the other is not. */
function telling(arrays: ArrayChange[] = []): ArrayChange[] {
  const wrong = arrays.filter(({ expected, found }) => JSON.stringify(expected) !== JSON.stringify(found));
  return wrong.length > 0 ? wrong : arrays;
}

interface Props {
  name: string;
  outOf: number;
  /** Missing until the code as it now stands has been tested. */
  judged?: PartResult;
  report?: SketchReport;
}

function Details({ name, judged, report }: Props): ReactElement {
  const stores = useStores();
  const known = FUNCTION_NAMES.find((one): one is FunctionName => one === name);
  const isFailing = known && report?.failing.includes(known);
  return (
    <div className="part-details">
      <p className="soft">
        {known ? <code>{firstLineOf(known)}</code> : 'The whole sketch'} must{' '}
        {known
          ? taskOf(known)
          : 'compile, play whole games without losing a card, and run setup and draw with no crash'}
        .
      </p>
      {judged?.findings.map((finding, index) => (
        <div key={index} className="stack">
          <Message finding={finding} />
          {isFailing && (
            <button className="step-through" onClick={() => void stepThrough(stores, known)}>
              Step through this call
            </button>
          )}
          {finding.hint && <p className="caution">{finding.hint}</p>}
          {report &&
            telling(finding.arrays).map((change, player) => (
              <ArrayChangeDrawing key={player} change={change} coding={report.coding} />
            ))}
        </div>
      ))}
      {judged?.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <PracticeLink name={name} />
    </div>
  );
}

export function Part(props: Props): ReactElement {
  const { name, outOf, judged } = props;
  const stores = useStores();
  const isOpen = useCode(({ opened, next }) => (opened ?? next) === name);
  const isNext = useCode(({ next }) => next === name) && judged !== undefined;
  const item = useRef<HTMLLIElement>(null);
  const isJudged = judged !== undefined;
  useEffect(() => {
    // Only the list itself is scrolled: on a phone the page would move away from the editor.
    const [part, list] = [item.current, item.current?.closest('.checklist')];
    if (!isOpen || !isJudged || !part || !list || list.querySelector('.errors')) return;
    const least = part.offsetTop + part.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), part.offsetTop);
  }, [isOpen, isJudged]);
  return (
    <li
      ref={item}
      className="part"
      data-part={judged && name}
      data-status={judged?.status}
      data-shade={judged?.status}
    >
      <button
        className="part-row"
        aria-expanded={isOpen}
        onClick={() => openPart(stores, isOpen ? '' : name)}
      >
        <i className="shape" aria-hidden />
        <code>{name}</code> {isNext && <span className="next-tag">next</span>}{' '}
        <span className="part-status">{judged?.status}</span>{' '}
        <span className="part-marks">
          {judged && (judged.marks ?? '?')} / {outOf}
        </span>
      </button>
      {isOpen && <Details {...props} />}
    </li>
  );
}
