import { lazy, type ReactElement } from 'react';
import { absoluteLink, currentQuery } from '../../store/page/address';
import { CopyButton } from '../common/CopyButton';
import { DialogButton } from '../common/Dialog';
import { useStores } from '../stores';

const Gallery = lazy(() => import('../notes/Gallery'));
const EmbedCode = lazy(() => import('./EmbedCode'));

export const ExamplesButton = (): ReactElement => (
  <DialogButton label="Examples" wide>
    {(close) => <Gallery close={close} />}
  </DialogButton>
);

export function Sharing(): ReactElement {
  const stores = useStores();
  return (
    <>
      <CopyButton label="Copy link" getText={() => absoluteLink(currentQuery(stores))} />
      <DialogButton label="Embed">{() => <EmbedCode />}</DialogButton>
    </>
  );
}

/** The header's tools in the views that have no More. */
export default function OtherTools(): ReactElement {
  return (
    <>
      <ExamplesButton />
      <Sharing />
    </>
  );
}
