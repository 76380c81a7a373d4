import { type ReactElement, useState } from 'react';
import { Checkbox } from '../../components/Checkbox';
import { TextToCopy } from '../../components/TextToCopy';
import { usePage } from '../../page/store';
import { absoluteLink, currentQuery } from '../../table/links';
import { FRAME_HEIGHT } from '../frameHeight';

function frameCode(link: string): string {
  const source = link.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<iframe src="${source}" title="War Table" width="800" height="${FRAME_HEIGHT}" style="max-width: 100%; border: 0" allow="clipboard-write"></iframe>`;
}

export default function EmbedCode(): ReactElement {
  const practice = usePage(({ view, practice }) => (view === 'practice' ? practice : undefined));
  const [isSameForAll, setSameForAll] = useState(!practice?.isFresh);
  const query = currentQuery(true);
  const link = absoluteLink(isSameForAll ? query : query.replace(/&seed=\d+/, ''));
  const isLocal = location.protocol === 'file:' || ['localhost', '127.0.0.1'].includes(location.hostname);
  return (
    <>
      <p>Paste this into the HTML of a course page, to show what is on screen now without the header.</p>
      {isLocal && (
        <p>
          This address works only on this computer. For students, put War Table on a site and embed it from
          there.
        </p>
      )}
      {practice && (
        <Checkbox label="The same questions for everyone" on={isSameForAll} onChange={setSameForAll} />
      )}
      <TextToCopy label="Code for a frame" text={frameCode(link)} />
    </>
  );
}
