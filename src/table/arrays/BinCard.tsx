import type { CSSProperties, ReactElement } from 'react';
import { NO_CARD } from '../../engine/cards';
import { cardLabel } from '../../words/cards';
import { type BinContent, isInRed, needsCardLabel, valueIn } from './binContent';
import styles from './BinCard.module.css';

function lookOf({ card, stale, destroyed }: BinContent): string | undefined {
  if (card === NO_CARD) return 'empty';
  if (destroyed) return 'destroyed';
  return stale ? 'stale' : undefined;
}

/** What a bin holds, drawn as a small card. It looks the same in its bin and on its way to one. */
export function BinCard({ style, ...bin }: BinContent & { style?: CSSProperties }): ReactElement {
  const red = isInRed(bin) ? 'red' : undefined;
  const value = valueIn(bin);
  return (
    <span className={styles.card} data-face data-look={lookOf(bin)} style={style}>
      {bin.objects ? (
        <b className={red} data-letters={value.length}>
          {value}
        </b>
      ) : (
        <code>{value}</code>
      )}{' '}
      {needsCardLabel(bin) && <small className={red}>{cardLabel(bin.card)}</small>}
    </span>
  );
}
