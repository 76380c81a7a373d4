import './common.css';
import { type ReactElement, type ReactNode, Suspense, useEffect, useId, useState } from 'react';
import { createPortal } from 'react-dom';
import { pauseUnlessSeeking } from '../../store/table/move';
import { useStores } from '../stores';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: (close: () => void) => ReactNode;
}

export function Dialog({ title, wide, onClose, children }: DialogProps): ReactElement {
  const id = useId();
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  useEffect(() => {
    if (dialog && !dialog.open) dialog.showModal();
  }, [dialog]);
  // Closing it natively hands the focus back to the button that opened it.
  const close = (): void => dialog?.close();
  return (
    <dialog ref={setDialog} className={wide ? 'wide' : undefined} aria-labelledby={id} onClose={onClose}>
      <div className="stack">
        <div className="row">
          <h2 id={id}>{title}</h2>
          <button onClick={close}>Close</button>
        </div>
        <Suspense fallback={<p>Loading…</p>}>{children(close)}</Suspense>
      </div>
    </dialog>
  );
}

interface ButtonProps extends Omit<DialogProps, 'onClose' | 'title'> {
  label: string;
  className?: string;
}

/** A button and the dialog that it opens. The game waits while the dialog covers it. */
export function DialogButton({ label, className, ...dialog }: ButtonProps): ReactElement {
  const stores = useStores();
  const [open, setOpen] = useState(false);
  const show = (): void => {
    pauseUnlessSeeking(stores);
    setOpen(true);
  };
  return (
    <>
      <button className={className} aria-haspopup="dialog" onClick={show}>
        {label}
      </button>
      {open &&
        createPortal(<Dialog title={label} onClose={() => setOpen(false)} {...dialog} />, document.body)}
    </>
  );
}
