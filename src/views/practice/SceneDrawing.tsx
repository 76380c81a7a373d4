import type { ReactElement } from 'react';
import { CardPicture } from '../../components/CardFace';
import { Listing } from '../../components/Listing';
import type { HandPicture } from '../../engine/hand';
import type { ShownHand } from '../../practice/question';
import type { Marks } from '../../table/arrays/binContent';
import { HandDrawing } from '../../table/arrays/HandDrawing';
import { marksFor } from '../../table/arrays/marks';
import { useTable } from '../../table/store';
import { type Answering, toneOf } from './Answers';
import styles from './Scene.module.css';

function Faces({ ask: { scene, hiddenCard }, done }: Pick<Answering, 'ask' | 'done'>): ReactElement | null {
  if (scene.cards.length === 0 && !hiddenCard) return null;
  return (
    <div className={styles.faces}>
      {scene.cards.map((card, index) => (
        <figure key={index}>
          <CardPicture card={card} />
          {scene.cards.length === 2 && <figcaption>Player {index + 1}</figcaption>}
        </figure>
      ))}
      {hiddenCard && (
        <figure>
          <CardPicture card={hiddenCard.card} isFaceDown={!done} />
          <figcaption>{hiddenCard.caption}</figcaption>
        </figure>
      )}
    </div>
  );
}

/** The table greys a card that lies beyond the count, which here would point at the bug. */
const withoutLeftovers = (hand: HandPicture): HandPicture => ({ ...hand, count: hand.bins.length });

/** What the question shows or, during Show me, the arrays after `step`. */
export function SceneDrawing({
  ask,
  given,
  done,
  onAnswer,
  step,
}: Answering & { step?: number }): ReactElement {
  const shape = useTable((state) => state.arrayShape);
  const { scene, demonstration } = ask;
  const run = step === undefined ? undefined : demonstration.steps.slice(0, step + 1);
  const hands: ShownHand[] =
    run && demonstration.players.length > 0
      ? demonstration.players.map((player) => ({ player, picture: run[run.length - 1].after.hands[player] }))
      : scene.hands;
  const picks = ask.kind === 'bin';
  const tried = picks ? [given ?? ask.answer, ask.answer] : [];
  const verdicts: Marks = new Map(
    tried.flatMap((bin) => {
      const tone = toneOf(bin, { ask, given, done });
      return tone ? [[bin, tone === 'wrong' ? 'failed' : 'right']] : [];
    }),
  );
  return (
    <>
      {!run && scene.code.length > 0 && (
        <Listing
          className={styles.line}
          role="region"
          aria-label="Pseudocode"
          lines={scene.code.map((text) => ({ text }))}
        />
      )}
      <Faces ask={ask} done={done} />
      {hands.length > 0 && (
        <div className={styles.hands} data-picks={picks && !done} data-several={hands.length > 1}>
          {hands.map(({ player, picture, caption }) => (
            <HandDrawing
              key={`${player} ${caption}`}
              player={player}
              hand={run ? picture : withoutLeftovers(picture)}
              caption={caption}
              shape={shape}
              pointersAs={run || scene.pointers === 'markers' ? 'words' : 'numbers'}
              marks={run ? marksFor(player, run, true) : verdicts}
              onPick={picks ? onAnswer : undefined}
            />
          ))}
        </div>
      )}
    </>
  );
}
