import './listing.css';
import { type HTMLAttributes, memo, type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';

export interface ListingLine {
  text: string;
  /** What the line came to, such as `top 3`. */
  value?: string;
  /** Whether it ran just before the lit one. */
  isPassed?: boolean;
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
}: ListingLine & { number: number; light?: 'lit' | 'failed' }): ReactElement {
  return (
    <div
      data-line={number}
      data-passed={isPassed || undefined}
      data-failed={light === 'failed' || undefined}
      aria-current={light && 'step'}
    >
      <code>{text}</code> {value && <code className="code-value">{value}</code>}
    </div>
  );
});

/** Not by scrollIntoView, which would drag the whole page along on a phone. */
function showLitLine(list: HTMLElement | null): void {
  const lit = list?.querySelector<HTMLElement>('[aria-current]');
  if (!list || !lit) return;
  const fromTop = lit.offsetTop - list.scrollTop;
  if (fromTop < 0 || fromTop > list.clientHeight) list.scrollTop += fromTop - list.clientHeight / 3;
  // The lit line comes last, so that it still shows if there is no room for all three.
  for (const line of [lit.nextElementSibling, lit.previousElementSibling, lit]) {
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
      className={`listing ${className}`}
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
