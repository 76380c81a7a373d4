import type { ReactElement } from 'react';
import styles from './Help.module.css';

const KEYS = [
  ['Space', 'Play or pause. So does a right click on the table.'],
  ['→', 'Step. So does a click or a tap on the table.'],
  ['←', 'Step back.'],
  ['− +', 'Slower and faster.'],
  ['End', 'On the Timeline, go to the end of the game.'],
];

const GUIDES = {
  Table: [
    'Each hand is an array. A card is played from the bin marked top, and won cards are written at bottom. Point at a bin, or tap it, to decode its integer.',
    'Quick game is a minute of War against the computer. New game brings back the table that you had.',
    'Step by line to follow the pseudocode, one write at a time.',
    'Ask first, under More, stops before each write and asks which bin and which pointer. Step shows the answer.',
    'More has examples, your own rules or deal, bugs to try, and a link to this very moment. Its Keys on box turns the keys off.',
  ],
  Practice: [
    'Answer by picking a bin, typing a number or choosing. In an array, the arrow keys move and Enter picks.',
    'A wrong answer is told why. Try again, or press Show me to see the code run. Only a first try scores, and Show me gives it up.',
  ],
  Lab: [
    'Choose the rules and press Run, to see how many games end, who wins and how long it takes.',
    'A census plays every deal of a small deck. A link or a bar in the results opens that game on the table.',
  ],
  'Check my code': [
    'Type or paste your Processing sketch, even half written. Each function is tested as you type, and a failure shows its call and its line.',
    'Play my code runs your sketch on the table, and lends it the functions that you have yet to write.',
    'Under Card Wars, drop your C++ files to get a test for your own g++. A teacher can drop the zip of a whole class.',
  ],
  'Check my log': [
    'It is under Check my code. Add the prints that it gives you to your own program, paste the output and press Check. It shows the first line that breaks the rules.',
    'To mark a class, drop many files, a folder or a zip: each file gets a row, and the table saves as CSV.',
    'Your own messages are not read. Your log never leaves this browser.',
  ],
};

export default function Help(): ReactElement {
  return (
    <div className={styles.guides}>
      <div>
        <h3>Keys at the table</h3>
        <dl className={styles.keys}>
          {KEYS.map(([key, action]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
      </div>
      {Object.entries(GUIDES).map(([view, paragraphs]) => (
        <div key={view}>
          <h3>{view}</h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
      ))}
    </div>
  );
}
