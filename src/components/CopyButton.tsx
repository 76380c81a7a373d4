import { Check, Copy } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import styles from './CopyButton.module.css';

const CONFIRMATION_MS = 2000;

/** Safari lets a write start only within the click, so text that is still being made goes as a promise. */
async function writeToClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string') return navigator.clipboard.writeText(text);
  const blob = text.then((made) => new Blob([made], { type: 'text/plain' }));
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

/** Where the clipboard is barred, as on plain http, the text is offered for copying by hand. */
export function CopyButton({
  label,
  className,
  getText,
}: {
  label: string;
  className?: string;
  getText: () => string | Promise<string>;
}): ReactElement {
  const [copied, setCopied] = useState(false);
  const [byHand, setByHand] = useState<string>();

  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const text = getText();
    try {
      await writeToClipboard(text);
      setCopied(true);
    } catch {
      setByHand(await text);
    }
  }

  return (
    <span className={styles.copy}>
      <button className={className} onClick={() => void copy()}>
        <Copy />
        {label}
      </button>
      <span aria-live="polite">
        {copied && (
          <span className={styles.copied}>
            <Check /> Copied
          </span>
        )}
      </span>
      {byHand !== undefined && (
        <label className={styles.byHand}>
          The browser keeps the clipboard shut. Copy it from here:
          <textarea
            readOnly
            autoFocus
            value={byHand}
            onFocus={(event) => event.target.select()}
            onBlur={() => setByHand(undefined)}
          />
        </label>
      )}
    </span>
  );
}
