import type { ReactElement } from 'react';
import { CopyButton } from './CopyButton';

/** A longer text would freeze the box that shows it. */
const MOST_SHOWN = 500_000;

export function TextToCopy({ label, text }: { label: string; text: string }): ReactElement {
  return (
    <>
      {text.length > MOST_SHOWN ? (
        <p>It is too long to show here. Copy it, or save it from the full page.</p>
      ) : (
        <textarea
          readOnly
          rows={6}
          aria-label={label}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      )}
      <div className="row">
        <CopyButton label="Copy" getText={() => text} />
      </div>
    </>
  );
}
