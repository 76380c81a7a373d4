import type { CSSProperties, ReactElement } from 'react';

/** Each shard's outline, and the way that it flies. */
const SHARDS = [
  ['0 0, 58% 0, 44% 22%, 52% 46%, 24% 38%, 0 52%', '-38% -24%', '-26deg'],
  ['58% 0, 100% 0, 100% 36%, 74% 50%, 52% 46%, 44% 22%', '40% -28%', '32deg'],
  ['0 52%, 24% 38%, 52% 46%, 38% 72%, 0 84%', '-48% 10%', '-40deg'],
  ['52% 46%, 74% 50%, 100% 36%, 100% 100%, 70% 100%, 66% 70%', '44% 18%', '24deg'],
  ['0 84%, 38% 72%, 52% 46%, 66% 70%, 70% 100%, 0 100%', '-6% 34%', '-12deg'],
];

/** A destroyed card, breaking up. */
export const Shards = ({ children }: { children: ReactElement }): ReactElement[] =>
  SHARDS.map(([outline, drift, spin]) => (
    <div
      key={spin}
      className="shard"
      style={{ clipPath: `polygon(${outline})`, '--drift': drift, '--spin': spin } as CSSProperties}
    >
      {children}
    </div>
  ));
