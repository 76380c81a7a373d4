import type { CSSProperties, ReactElement } from 'react';
import { isUnknown } from '../../explain/unknownCards';
import type { LaidCard } from '../../replay/felt';
import { cardName } from '../../words/cards';
import { useInspecting } from '../arrays/useInspecting';
import { useTable, useUnknown } from '../stores';
import { CardFace, UnknownFace } from './CardFace';
import { DECK_POSE, liftPath, restingPose, tuckPose } from './poses';
import { prefersLessMotion, useFlight } from './useFlight';

/** Each shard's outline, and the way that it flies. */
const SHARDS = [
  ['0 0, 58% 0, 44% 22%, 52% 46%, 24% 38%, 0 52%', '-38% -24%', '-26deg'],
  ['58% 0, 100% 0, 100% 36%, 74% 50%, 52% 46%, 44% 22%', '40% -28%', '32deg'],
  ['0 52%, 24% 38%, 52% 46%, 38% 72%, 0 84%', '-48% 10%', '-40deg'],
  ['52% 46%, 74% 50%, 100% 36%, 100% 100%, 70% 100%, 66% 70%', '44% 18%', '24deg'],
  ['0 84%, 38% 72%, 52% 46%, 66% 70%, 70% 100%, 0 100%', '-6% 34%', '-12deg'],
];

interface Props extends LaidCard {
  /** How many cards its owner has laid this round, and has left. */
  laid: number;
  pile: number;
  showId: boolean;
  ms: number;
}

export function FlyingCard(props: Props): ReactElement {
  const { card, owner, index, faceUp, place, laid, pile, showId, ms } = props;
  const inspected = useTable((state) => state.inspected === card);
  const unknown = isUnknown(useUnknown(), card);
  const inspecting = useInspecting(card);
  const won = place === 0 || place === 1;
  const tuck = won && !props.aside ? [tuckPose(place)] : [];
  const entrance = owner === undefined ? [DECK_POSE, ...tuck] : liftPath(owner, pile);
  // With reduced motion a won card fades where it lies.
  const pose = restingPose(prefersLessMotion() ? { ...props, place: 'table' } : props, laid);
  const body = useFlight({ entrance, via: tuck, pose, ms });
  const turned = `rotateY(${owner === 0 ? -180 : 180}deg)`;
  const flipper = useFlight({
    entrance: owner === undefined ? undefined : [turned],
    pose: faceUp ? 'rotateY(0deg)' : turned,
    ms,
  });

  const face = faceUp && (unknown ? <UnknownFace /> : <CardFace card={card} showId={showId} />);
  const readable = faceUp && place === 'table';
  return (
    <div
      ref={body}
      className="card"
      data-place={won ? 'pile' : place}
      data-inspected={inspected || undefined}
      data-owner={owner}
      style={{ zIndex: won && !props.aside ? 1 : 10 + index }}
      {...(readable
        ? {
            role: 'img',
            'aria-label': unknown ? 'an unknown card' : cardName(card),
            tabIndex: 0,
            ...inspecting,
          }
        : { 'aria-hidden': true })}
    >
      <div ref={flipper} className="card-flipper">
        {face}
        <div className="card-back" />
      </div>
      {place === 'nowhere' &&
        SHARDS.map(([outline, drift, spin]) => (
          <div
            key={spin}
            className="shard"
            style={{ clipPath: `polygon(${outline})`, '--drift': drift, '--spin': spin } as CSSProperties}
          >
            {face || <div className="card-back" />}
          </div>
        ))}
    </div>
  );
}
