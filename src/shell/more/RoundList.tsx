import { type ReactElement, useState } from 'react';
import { CopyButton } from '../../components/CopyButton';
import { saveFile } from '../../components/saveFile';
import { roundLine } from '../../explain/roundList';
import type { Wording } from '../../explain/sentences';
import type { Recording } from '../../replay/recording';
import { lastPosition } from '../../replay/replay';
import { PlayAhead } from '../../table/felt/PlayAhead';
import { wordingOf } from '../../table/game/narration';
import { isSeeking, recordingOf } from '../../table/game/tableState';
import { useTable } from '../../table/store';
import { counted, grouped } from '../../words/numbers';
import styles from './RoundList.module.css';

const PAGE = 100;
const ROUNDS_PER_BREATH = 1000;

const linesOf = (recording: Recording, wording: Wording, first: number, last: number): string[] =>
  Array.from(recording.rounds(first, last), (steps) => roundLine(steps, wording));

/** Every round so far as text, made in pieces so that the page stays live through a million of them. */
async function wholeList(
  recording: Recording,
  wording: Wording,
  last: number,
  report: (done?: number) => void,
): Promise<string[]> {
  const pieces: string[] = [];
  for (let first = 1; first <= last; first += ROUNDS_PER_BREATH) {
    if (first > 1) {
      report(first / last);
      await new Promise((resume) => setTimeout(resume));
    }
    pieces.push(
      `${linesOf(recording, wording, first, Math.min(first + ROUNDS_PER_BREATH - 1, last)).join('\n')}\n`,
    );
  }
  report();
  return pieces;
}

export default function RoundList({ close }: { close: () => void }): ReactElement | null {
  const seek = useTable((state) => state.seek);
  const showEnding = useTable((state) => state.showEnding);
  const state = useTable((whole) => whole);
  const recording = recordingOf(state);
  const { furthest } = state;
  const end = lastPosition(state.end, state.laps);
  const current = state.frame.position.round;
  const wording = wordingOf(state);
  const [turnedTo, setPage] = useState<number>();
  const page = turnedTo ?? Math.floor(Math.max(current - 1, 0) / PAGE);
  const [progress, setProgress] = useState<number>();
  if (!recording) return null;
  const first = page * PAGE + 1;
  const last = Math.min(first + PAGE - 1, furthest);
  const gather = (): Promise<string[]> => wholeList(recording, wording, furthest, setProgress);

  const goTo = (round: number): void => {
    seek({ round, step: 0 });
    close();
  };

  if (isSeeking(state))
    return (
      <>
        <p>Playing ahead…</p>
        <PlayAhead />
      </>
    );

  return (
    <>
      <div className="row">
        <p>
          {furthest === 0
            ? 'No round has been played yet.'
            : `${counted(furthest, 'round')} seen. Choose one to go there.`}
        </p>
        {!(end && furthest >= end.round) && <button onClick={showEnding}>List them to the end</button>}
        {furthest > 0 && (
          <span className="row push">
            {progress !== undefined && <progress aria-label="Writing the list" value={progress} />}
            <CopyButton label="Copy as text" getText={async () => (await gather()).join('')} />
            <button
              onClick={() => void gather().then((pieces) => saveFile('war-rounds.txt', 'text/plain', pieces))}
            >
              Save as text
            </button>
          </span>
        )}
      </div>
      {furthest > 0 && (
        <ol className={styles.list} key={page}>
          {linesOf(recording, wording, first, last).map((line, index) => (
            <li key={index}>
              <button aria-current={first + index === current} onClick={() => goTo(first + index)}>
                {line}
              </button>
            </li>
          ))}
        </ol>
      )}
      {furthest > PAGE && (
        <div className="row">
          <button aria-disabled={page === 0} onClick={() => setPage(Math.max(page - 1, 0))}>
            Earlier
          </button>
          <button
            aria-disabled={last === furthest}
            onClick={() => setPage(last === furthest ? page : page + 1)}
          >
            Later
          </button>
          Rounds {grouped(first)} to {grouped(last)}
        </div>
      )}
    </>
  );
}
