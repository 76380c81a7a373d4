import type { CSSProperties, ReactElement } from 'react';
import styles from './Shards.module.css';

/** Each shard's outline, and the way that it flies. */
const SHARDS = [
  ['0 0, 58% 0, 44% 22%, 52% 46%, 24% 38%, 0 52%', '-7% -5%', '-5deg'],
  ['58% 0, 100% 0, 100% 36%, 74% 50%, 52% 46%, 44% 22%', '7% -6%', '6deg'],
  ['0 52%, 24% 38%, 52% 46%, 38% 72%, 0 84%', '-9% 2%', '-7deg'],
  ['52% 46%, 74% 50%, 100% 36%, 100% 100%, 70% 100%, 66% 70%', '7% 4%', '4deg'],
  ['0 84%, 38% 72%, 52% 46%, 66% 70%, 70% 100%, 0 100%', '-1% 8%', '-3deg'],
];

/** A destroyed card, which burns and breaks up. */
export const Shards = ({ children }: { children: ReactElement }): ReactElement[] =>
  SHARDS.map(([outline, drift, spin]) => (
    <div
      key={spin}
      className={styles.shard}
      data-shard
      style={{ clipPath: `polygon(${outline})`, '--drift': drift, '--spin': spin } as CSSProperties}
    >
      {children}
    </div>
  ));
