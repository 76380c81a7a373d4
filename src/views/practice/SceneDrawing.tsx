import type { ReactElement } from 'react';
import { CardFace } from '../../components/CardFace';
import { Listing } from '../../components/Listing';
import type { Card } from '../../engine/cards';
import type { HandPicture } from '../../engine/hand';
import type { ShownHand } from '../../practice/question';
import { HandDrawing } from '../../table/arrays/HandDrawing';
import { marksFor } from '../../table/arrays/marks';
import { useTable } from '../../table/store';
import { cardName } from '../../words/cards';
import type { Answering } from './Answers';

function Faces({ cards }: { cards: Card[] }): ReactElement {
  return (
    <div className="faces">
      {cards.map((card, index) => (
        <figure key={index}>
          <div role="img" aria-label={cardName(card)}>
            <CardFace card={card} />
          </div>
          {cards.length === 2 && <figcaption>Player {index + 1}</figcaption>}
        </figure>
      ))}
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
  const picked = done ? ask.answer : given;
  return (
    <>
      {!run && scene.code.length > 0 && (
        <Listing role="region" aria-label="Pseudocode" lines={scene.code.map((text) => ({ text }))} />
      )}
      {scene.cards.length > 0 && <Faces cards={scene.cards} />}
      {hands.length > 0 && (
        <div className="scene-hands" data-picks={picks && !done} data-several={hands.length > 1}>
          {hands.map(({ player, picture, caption }) => (
            <HandDrawing
              key={`${player} ${caption}`}
              player={player}
              hand={run ? picture : withoutLeftovers(picture)}
              caption={caption}
              shape={shape}
              pointersAs={run || scene.pointers === 'markers' ? 'words' : 'numbers'}
              marks={run && marksFor(player, run, true)}
              isSelected={(bin) => picks && !run && bin === picked}
              onPick={picks ? onAnswer : undefined}
            />
          ))}
        </div>
      )}
    </>
  );
}
