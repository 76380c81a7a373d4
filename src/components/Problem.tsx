import type { ReactElement, ReactNode } from 'react';

/** A refusal, with any buttons that mend it. */
export function Problem({
  message,
  children,
}: {
  message?: string;
  children?: ReactNode;
}): ReactElement | null {
  if (!message) return null;
  return (
    <div className="problem row">
      <p role="alert">{message}</p>
      {children}
    </div>
  );
}
