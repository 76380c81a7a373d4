import { type ReactElement, useEffect, useRef, useState } from 'react';
import { isRed } from '../../components/CardText';
import { Problem } from '../../components/Problem';
import { Segmented } from '../../components/Segmented';
import { TextSource } from '../../components/TextSource';
import { forBoth } from '../../engine/cards';
import { startGame } from '../../engine/game';
import { cardsOf } from '../../engine/hand';
import { DEAL_LIMIT, readDeal, writeDeal } from '../../input/deal/deal';
import { InputError } from '../../input/error';
import { decodeText } from '../../input/text/decode';
import { bringIntoView } from '../../page/reveal';
import { cardLabel } from '../../words/cards';
import { counted } from '../../words/numbers';
import { useTable } from '../store';
import { type DraftDeal, replaceDealText, setDealNumbers, setDealText, useDealDraft } from './store';
import styles from './DealForm.module.css';

const TYPING_PAUSE_MS = 400;
const MOST_NOTES = 20;

/** Half a card is no mistake while it is being typed, so a refusal waits for a pause. */
function useRefusalAfterPause(reading: DraftDeal): string | undefined {
  const [settled, setSettled] = useState(reading);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(reading), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [reading]);
  return reading instanceof InputError && settled instanceof InputError ? settled.message : undefined;
}

function Preview({ deal, notes }: ReturnType<typeof readDeal>): ReactElement {
  return (
    <section className="stack" aria-label="How the deal was read">
      {deal.map((hand, player) => (
        <div key={player}>
          <strong>Player {player + 1}</strong>{' '}
          <span className="soft">{counted(hand.length, 'card')}, top first</span>
          <ol className={styles.cards}>
            {hand.map((card) => (
              <li key={card} className={isRed(card) ? 'red' : undefined}>
                {cardLabel(card)}
              </li>
            ))}
          </ol>
        </div>
      ))}
      {notes.slice(0, MOST_NOTES).map((note, index) => (
        <p key={index} className="soft">
          {note}
        </p>
      ))}
      {notes.length > MOST_NOTES && (
        <p className="soft">And {counted(notes.length - MOST_NOTES, 'more note')}.</p>
      )}
    </section>
  );
}

export function DealForm({ reading }: { reading: DraftDeal }): ReactElement {
  const setup = useTable((state) => state.setup);
  const { text, numbers, replaced } = useDealDraft();
  const [fileRefusal, setFileRefusal] = useState<string>();
  const refusal = useRefusalAfterPause(reading);
  const message = fileRefusal ?? refusal;
  const problem = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoView(problem.current), [message]);

  function setText(typed: string): void {
    setFileRefusal(undefined);
    setDealText(typed);
  }

  function replaceText(other: string): void {
    setFileRefusal(undefined);
    replaceDealText(other);
  }

  function takeFile(contents: string): void {
    // A file that cannot be read may go into an empty box to be mended there, but never over typed text.
    if (text.trim() !== '' || contents.trim() === '') readDeal(contents, numbers);
    replaceText(contents);
  }

  function copyFromTable(): void {
    const { hands } = startGame(setup);
    replaceText(
      writeDeal(
        forBoth((player) => cardsOf(hands[player])),
        '\n',
      ),
    );
  }

  return (
    <div className={`${styles.form} stack`}>
      <TextSource
        label="Deal"
        rows={5}
        placeholder={
          'AS 10H 7D | KC 2H QD\n\nOr paste two printed arrays. Leave this empty for a shuffled deck.'
        }
        limit={DEAL_LIMIT}
        value={text}
        aria-invalid={refusal !== undefined}
        onChange={(event) => setText(event.target.value)}
        onFile={(bytes) => takeFile(decodeText(bytes))}
        onRefusal={setFileRefusal}
        problem={
          message && (
            <div ref={problem}>
              <Problem message={message} />
            </div>
          )
        }
      >
        <button onClick={copyFromTable}>Take the current deal</button>
        {replaced !== undefined && replaced !== text && (
          <button onClick={() => replaceText(replaced)}>Bring back the earlier text</button>
        )}
      </TextSource>
      <Segmented
        label="Numbers are"
        values={['ids', 'strengths']}
        titles={{ ids: 'card ids', strengths: 'strengths' }}
        value={numbers}
        onChange={setDealNumbers}
      />
      {reading && !(reading instanceof InputError) && <Preview {...reading} />}
    </div>
  );
}
