import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, Suspense, useEffect, useId, useState } from 'react';
import { createPortal } from 'react-dom';
import styles from './Dialog.module.css';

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
    <dialog ref={setDialog} className={styles.dialog} data-wide={wide} aria-labelledby={id} onClose={onClose}>
      <div className="stack">
        <div className="row">
          <h2 id={id} className={styles.title}>
            {title}
          </h2>
          <button className="quiet" onClick={close}>
            <X />
            Close
          </button>
        </div>
        <Suspense fallback={<p>Loading…</p>}>{children(close)}</Suspense>
      </div>
    </dialog>
  );
}

export interface DialogButtonProps extends Omit<DialogProps, 'onClose' | 'title'> {
  label: string;
  /** The dialog's, where it is not the label. */
  title?: string;
  icon?: ReactNode;
  className?: string;
  onOpen?: () => void;
}

/** A button and the dialog that it opens. */
export function DialogButton({ label, icon, className, onOpen, ...dialog }: DialogButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const show = (): void => {
    onOpen?.();
    setOpen(true);
  };
  return (
    <>
      <button className={className} aria-haspopup="dialog" onClick={show}>
        {icon}
        <span>{label}</span>
      </button>
      {open &&
        createPortal(<Dialog title={label} onClose={() => setOpen(false)} {...dialog} />, document.body)}
    </>
  );
}
