import { lazy, type ReactElement } from 'react';
import { CopyButton } from '../../components/CopyButton';
import { absoluteLink, currentQuery } from '../../table/links';
import { PausingDialogButton } from '../PausingDialogButton';

const Gallery = lazy(() => import('./Gallery'));
const EmbedCode = lazy(() => import('./EmbedCode'));

export const ExamplesButton = (): ReactElement => (
  <PausingDialogButton label="Examples" wide>
    {(close) => <Gallery close={close} />}
  </PausingDialogButton>
);

export function Sharing(): ReactElement {
  return (
    <>
      <CopyButton label="Copy link" getText={() => absoluteLink(currentQuery())} />
      <PausingDialogButton label="Embed">{() => <EmbedCode />}</PausingDialogButton>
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
