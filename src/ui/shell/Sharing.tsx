import { lazy, type ReactElement } from 'react';
import { absoluteLink, currentQuery } from '../../store/page/address';
import { CopyButton } from '../common/CopyButton';
import { DialogButton } from '../common/Dialog';
import { useStores } from '../stores';

const Gallery = lazy(() => import('../notes/Gallery'));
const EmbedCode = lazy(() => import('./EmbedCode'));

/** Links to open, and the link to hand on. */
export function Sharing(): ReactElement {
  const stores = useStores();
  return (
    <>
      <DialogButton label="Examples" wide>
        {(close) => <Gallery close={close} />}
      </DialogButton>
      <CopyButton label="Copy link" getText={() => absoluteLink(currentQuery(stores))} />
      <DialogButton label="Embed">{() => <EmbedCode />}</DialogButton>
    </>
  );
}
