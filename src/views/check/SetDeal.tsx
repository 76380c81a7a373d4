import { type ReactElement, useMemo } from 'react';
import { DialogButton } from '../../components/Dialog';
import { InputError } from '../../input/error';
import { DealForm } from '../../table/editor/DealForm';
import { readDealDraft, useDealDraft } from '../../table/editor/store';
import { counted } from '../../words/numbers';
import { setCheckDeal, useCheck } from './store';
import styles from './CheckView.module.css';

function DealChoice({ close }: { close: () => void }): ReactElement {
  const draft = useDealDraft();
  const reading = useMemo(() => readDealDraft(draft), [draft]);
  const deal = reading instanceof InputError ? undefined : reading?.deal;
  return (
    <>
      <p>If the assignment fixes the deal, each log is held to it from its first card.</p>
      <DealForm reading={reading} />
      <p className="row">
        <button
          className="primary"
          aria-disabled={reading instanceof InputError}
          onClick={() => {
            if (reading instanceof InputError) return;
            close();
            setCheckDeal(deal);
          }}
        >
          {reading ? 'Use this deal' : 'Allow any deal'}
        </button>
      </p>
    </>
  );
}

export function SetDeal(): ReactElement {
  const deal = useCheck((state) => state.deal);
  return (
    <>
      <DialogButton className="linklike" label="Set a deal">
        {(close) => <DealChoice close={close} />}
      </DialogButton>
      {deal && (
        <span className={styles.setDeal}>
          Logs are held to a deal of {counted(deal.flat().length, 'card')}.{' '}
          <button className="linklike" onClick={() => setCheckDeal(undefined)}>
            Allow any deal
          </button>
        </span>
      )}
    </>
  );
}
