import { BookOpen, CodeXml } from 'lucide-react';
import { lazy, type ReactElement } from 'react';
import { CopyButton } from '../../components/CopyButton';
import { absoluteLink, currentQuery } from '../../table/links';
import { PausingDialogButton } from '../PausingDialogButton';

const Gallery = lazy(() => import('./Gallery'));
const EmbedCode = lazy(() => import('./EmbedCode'));

interface Look {
  className?: string;
}

export const ExamplesButton = ({ className }: Look): ReactElement => (
  <PausingDialogButton label="Examples" icon={<BookOpen />} className={className} wide>
    {(close) => <Gallery close={close} />}
  </PausingDialogButton>
);

export function Sharing({ className }: Look): ReactElement {
  return (
    <>
      <CopyButton label="Copy link" className={className} getText={() => absoluteLink(currentQuery())} />
      <PausingDialogButton label="Embed" icon={<CodeXml />} className={className}>
        {() => <EmbedCode />}
      </PausingDialogButton>
    </>
  );
}

/** The header's tools in the views that have no More. */
export default function OtherTools(): ReactElement {
  return (
    <div className="row">
      <ExamplesButton className="quiet" />
      <Sharing className="quiet" />
    </div>
  );
}
