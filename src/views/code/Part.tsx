import { type ReactElement, useEffect, useRef } from 'react';
import type { ArrayChange, PartResult } from '../../code/checklist';
import { classTaskOf, isClassPart } from '../../code/cpp/parts';
import { firstLineOf, FUNCTION_NAMES, type FunctionName, taskOf } from '../../code/sketch/handout';
import type { SketchReport } from '../../code/sketch/testTabs';
import { PageLink } from '../../components/PageLink';
import { writeLink } from '../../input/link';
import { practicePlanFor, type TopicChoice } from '../../input/practicePlan';
import { presetRuleSet } from '../../input/ruleSet';
import { openLink } from '../../table/links';
import { openPart } from './actions/editing';
import { stepThrough } from './actions/testing';
import { ArrayChangeDrawing } from './ArrayDrawings';
import { FailingPair, Message } from './Findings';
import styles from './Part.module.css';

const PRACTICE: [functions: RegExp, topic: TopicChoice, title: string][] = [
  [/^(generateDeck|shuffleDeck|getSuit|getNumber|getText)$/, 'cards', 'cards as integers'],
  [/^(resetHand|countCards)$/, 'full-or-empty', 'full and empty hands'],
  [/^(resetDecks|addCardToBottom)$/, 'add', 'adding a card'],
  [/TopCard$/, 'remove', 'taking the top card'],
  [/^(isBetter|[<>+]|[=!]=)$/, 'compare', 'comparing cards'],
  [/^(doRound|flow)$/, 'round', 'a whole round'],
  [/^(getCard|~)$/, 'cursor', 'passing over destroyed cards'],
];

function PracticeLink({ name }: { name: string }): ReactElement | null {
  const [, topic, title] = PRACTICE.find(([functions]) => functions.test(name)) ?? [];
  if (!topic) return null;
  const setup = { ...presetRuleSet(isClassPart(name) ? 'card-wars' : 'suit-war'), seed: 0, game: 0 };
  // With no seed in the link, each visit has new questions.
  const link = writeLink({
    setup,
    view: 'practice',
    practice: practicePlanFor([topic], undefined, 0),
  }).replace('&seed=0', '');
  return (
    <PageLink href={link} onOpen={() => openLink(link)}>
      Practise {title}
    </PageLink>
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
  isOpen: boolean;
  isNext: boolean;
}

const otherTaskOf = (name: string): string =>
  isClassPart(name)
    ? classTaskOf(name)
    : 'compile, and play War by its own setup and draw to an ending that names the winner';

function Details({ name, judged, report }: Props): ReactElement {
  const known = FUNCTION_NAMES.find((one): one is FunctionName => one === name);
  const pair = judged?.findings.find(({ cards }) => cards);
  const isFailing = known && report?.failing.includes(known);
  return (
    <div className={styles.details}>
      <p className="soft">
        {known ? <code>{firstLineOf(known)}</code> : 'It'} must {known ? taskOf(known) : otherTaskOf(name)}.
      </p>
      {judged?.findings.map((finding, index) => (
        <div key={index} className="stack">
          {finding.cards ? <FailingPair finding={finding} /> : <Message finding={finding} />}
          {finding.hint && !finding.cards && <p className="caution">{finding.hint}</p>}
          {report &&
            telling(finding.arrays).map((change, player) => (
              <ArrayChangeDrawing key={player} change={change} notation={report.notation} />
            ))}
          {isFailing && (
            <button className={styles.stepThrough} onClick={() => void stepThrough(known)}>
              Step through this call
            </button>
          )}
        </div>
      ))}
      {judged?.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {pair?.line && (
        <p className="small">
          Line {pair.line} of {pair.file} <code>{pair.code}</code>
        </p>
      )}
      <PracticeLink name={name} />
    </div>
  );
}

export function Part(props: Props): ReactElement {
  const { name, outOf, judged, isOpen, isNext } = props;
  const item = useRef<HTMLLIElement>(null);
  const isJudged = judged !== undefined;
  useEffect(() => {
    // Only the list itself is scrolled: on a phone the page would move away from the editor.
    const part = item.current;
    const list = item.current?.closest('[data-checklist]');
    if (!isOpen || !isJudged || !part || !list || list.querySelector('[data-errors]')) return;
    const least = part.offsetTop + part.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), part.offsetTop);
  }, [isOpen, isJudged]);
  return (
    <li
      ref={item}

      data-part={judged && name}
      data-status={judged?.status}
      data-shade={judged?.status}
    >
      <button className={styles.row} aria-expanded={isOpen} onClick={() => openPart(isOpen ? '' : name)}>
        <i className={styles.shape} aria-hidden />
        <code>{name}</code> {isNext && <span className={styles.next}>next</span>}{' '}
        <span className={styles.status}>{judged?.status}</span>{' '}
        <span className={styles.marks}>
          {judged && (judged.marks ?? '?')} / {outOf}
        </span>
      </button>
      {isOpen && <Details {...props} />}
    </li>
  );
}
