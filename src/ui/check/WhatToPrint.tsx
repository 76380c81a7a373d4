import { type ReactElement, useState } from 'react';
import { CopyButton } from '../common/CopyButton';
import { DialogButton } from '../common/Dialog';
import { Segmented } from '../common/Segmented';
import { type Language, LANGUAGE_TITLES, LANGUAGES, SNIPPETS } from './snippets';

function WhatToPrint(): ReactElement {
  const [language, setLanguage] = useState<Language>('java');
  return (
    <>
      <p>
        The check reads most ways of printing, and the more a log says, the sooner it finds a bug. Paste these
        into your program, and call them where the comments say.
      </p>
      <div className="row snippet-tools">
        <Segmented
          label="Language"
          values={LANGUAGES}
          titles={LANGUAGE_TITLES}
          value={language}
          onChange={setLanguage}
        />
        <CopyButton label="Copy the code" getText={() => SNIPPETS[language]} />
      </div>
      <pre className="snippet">{SNIPPETS[language]}</pre>
    </>
  );
}

export const WhatToPrintButton = (): ReactElement => (
  <DialogButton className="linklike" label="What to print" wide>
    {() => <WhatToPrint />}
  </DialogButton>
);
