import { type ReactElement, useRef, useState } from 'react';
import { type Answer, type Ask, type Choice, readAnswer } from '../../practice/question';
import styles from './Question.module.css';

const LONGEST_SHORT_CHOICE = 24;

export interface Answering {
  ask: Ask;
  given: Answer | undefined;
  done: boolean;
  promptId: string;
  /** Gets nothing for text that is no number. */
  onAnswer: (answer: Answer | undefined) => void;
}

export function toneOf(
  answer: Answer,
  { ask, given, done }: Pick<Answering, 'ask' | 'given' | 'done'>,
): 'right' | 'wrong' | undefined {
  if (done && answer === ask.answer) return 'right';
  return answer === given ? 'wrong' : undefined;
}

/** Not a form element, which a sandboxed frame may forbid to submit. */
export function NumberForm({ ask, done, promptId, onAnswer }: Answering): ReactElement {
  const [text, setText] = useState('');
  const field = useRef<HTMLInputElement>(null);
  function submit(): void {
    if (done) return;
    field.current?.focus();
    field.current?.select();
    onAnswer(readAnswer(text));
  }
  return (
    <div className="row">
      <input
        ref={field}
        className={`${styles.number} field`}
        aria-label="Answer"
        aria-describedby={promptId}
        placeholder="Answer"
        inputMode="numeric"
        autoComplete="off"
        readOnly={done}
        value={done ? ask.answer : text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          // Or the same press would go on to Next, which takes the focus.
          event.preventDefault();
          submit();
        }}
      />
      {!done && (
        <button className="primary" onClick={submit}>
          Submit
        </button>
      )}
    </div>
  );
}

export function Choices({
  ask,
  given,
  done,
  promptId,
  onAnswer,
  choices,
  order = [...choices.keys()],
}: Answering & Omit<Choice, 'kind'>): ReactElement {
  return (
    <div
      className={styles.choices}
      data-long={choices.some(({ length }) => length > LONGEST_SHORT_CHOICE)}
      role="group"
      aria-labelledby={promptId}
    >
      {order.map((index) => (
        <button
          key={index}
          aria-disabled={done}
          data-tone={toneOf(index, { ask, given, done })}
          onClick={() => onAnswer(index)}
        >
          {choices[index]}
        </button>
      ))}
    </div>
  );
}
