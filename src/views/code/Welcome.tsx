// What the results show until there is code: a picture of a fault being found.

import type { ReactElement } from 'react';
import type { ArrayChange } from '../../code/checklist';
import { MAIN_UNTESTED } from '../../code/cpp/parts';
import { FileButton } from '../../components/FileButton';
import { NO_CARD } from '../../engine/cards';
import { filesChosen } from '../../page/pickedFiles';
import { markSketches } from './actions/classOfSketches';
import { startFromStubs, tryExample } from './actions/editing';
import { BinExcerpt } from './BinExcerpt';
import { FailingPair } from './Findings';
import styles from './Welcome.module.css';

const NOTATION = { noCard: NO_CARD, suits: [0, 1, 2, 3], names: {} };

const UNCLEARED_BIN: ArrayChange = {
  name: 'hand',
  expected: { bins: [NO_CARD, 48, 29, 16] },
  found: { bins: [35, 48, 29, 16] },
};

export function SketchWelcome(): ReactElement {
  return (
    <div className={`${styles.welcome} stack`}>
      <p className="answer">Find the bug in your own War.</p>
      <div
        className={styles.picture}
        role="img"
        aria-label="An example: a faulty removeTopCard, and the bin that it leaves uncleared."
      >
        <pre>
          {'int removeTopCard(int[] hand, int top) {\n'}
          <mark>{'  return (top + 1) % hand.length;'}</mark>
          {'}'}
        </pre>
        <p>
          <b className="red">✗ wrong</b> The card is still in its bin.
        </p>
        <BinExcerpt change={UNCLEARED_BIN} bins={[0, 1, 2, 3]} notation={NOTATION} />
      </div>
      <p>
        Type or paste Suit War in <b>Processing</b>, even half written. Each function is tested as you type,
        and then you can watch it play. For Card Wars in <b>C++</b>, drop your files here.
      </p>
      <div className="row">
        <button className="primary" onClick={startFromStubs}>
          Start from stubs
        </button>
        <button onClick={tryExample}>Try an example</button>
      </div>
      <p className="soft small">
        To mark a class, drop the zip that your course site exports, or{' '}
        <FileButton
          className="linklike"
          label="open a folder"
          folder
          onFiles={(files) => void markSketches(filesChosen(files))}
        />
        .
      </p>
    </div>
  );
}

export function ClassesWelcome(): ReactElement {
  return (
    <div className={`${styles.welcome} stack`}>
      <p className="answer">Test your Card and Deck classes, in C++.</p>
      <p>
        From your files, War Table writes one test file for your own <code>g++</code>. It tries both
        constructors, <code>shuffle</code>, <code>getCard</code> and all seven operators, on every pair of
        cards. A fault looks like this:
      </p>
      <FailingPair
        finding={{
          cards: [1, 2],
          message: '2C > 3C gave false. It should give true.',
          hint: 'In the same suit the lower card wins.',
        }}
      />
      <p className="soft">{MAIN_UNTESTED}</p>
    </div>
  );
}
