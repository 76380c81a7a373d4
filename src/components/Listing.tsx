import {
  type CSSProperties,
  type HTMLAttributes,
  memo,
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useRef,
} from 'react';
import styles from './Listing.module.css';

export interface ListingLine {
  text: string;
  /** What the line came to, such as `top 3`. */
  value?: string;
  /** Whether it ran just before the lit one. */
  isPassed?: boolean;
  /** How many calls deep it lies, where calls are opened among their callers' lines. */
  depth?: number;
  /** A caller's line, the one of those that waits for its call, or a line of the call that is running. */
  role?: 'outer' | 'waiting' | 'running';
}

interface Props extends HTMLAttributes<HTMLDivElement> {
  lines: readonly ListingLine[];
  /** The number of the first line. Given that, all are numbered. */
  numberedFrom?: number;
  /** The index of the line that is lit. */
  lit?: number;
  isFailed?: boolean;
}

const Line = memo(function Line({
  number,
  light,
  text,
  value,
  isPassed,
  depth,
  role,
}: ListingLine & { number: number; light?: 'lit' | 'failed' }): ReactElement {
  return (
    <div
      className={styles.line}
      style={{ '--depth': depth } as CSSProperties}
      data-line={number}
      data-role={role}
      data-passed={isPassed || undefined}
      data-failed={light === 'failed' || undefined}
      aria-current={light && 'step'}
    >
      <code>{text}</code> {value && <code className={styles.value}>{value}</code>}
    </div>
  );
});

/** Not by scrollIntoView, which would drag the whole page along on a phone. */
function showLitLine(list: HTMLElement | null): void {
  const lit = list?.querySelector<HTMLElement>('[aria-current]');
  if (!list || !lit) return;
  const fromTop = lit.offsetTop - list.scrollTop;
  if (fromTop < 0 || fromTop > list.clientHeight) list.scrollTop += fromTop - list.clientHeight / 3;
  const call = [...list.querySelectorAll('[data-role="running"]')];
  // The later ones matter more, so that they still show if there is no room for all.
  for (const line of [
    call.at(-1),
    call.at(0)?.previousElementSibling,
    lit.nextElementSibling,
    lit.previousElementSibling,
    lit,
  ]) {
    if (!(line instanceof HTMLElement)) continue;
    const least = line.offsetTop + line.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), line.offsetTop);
  }
}

/** Lines of code or of a log. The lit one is kept in view. */
export function Listing({ lines, numberedFrom, lit, isFailed, className = '', ...box }: Props): ReactElement {
  const list = useRef<HTMLDivElement>(null);
  const litText = lit === undefined ? undefined : lines.at(lit)?.text;
  useLayoutEffect(() => showLitLine(list.current), [lit, litText]);
  useEffect(() => {
    const observer = new ResizeObserver(() => showLitLine(list.current));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  const light = isFailed ? 'failed' : 'lit';
  return (
    <div
      ref={list}
      className={`${styles.listing} ${className}`}
      data-numbered={numberedFrom !== undefined}
      tabIndex={lit === undefined && !numberedFrom ? undefined : 0}
      {...box}
    >
      {lines.map((line, index) => {
        const number = index + (numberedFrom ?? 1);
        return <Line key={number} {...line} number={number} light={index === lit ? light : undefined} />;
      })}
    </div>
  );
}
