import { createRoot } from 'react-dom/client';
import { Dialog } from './Dialog';
import { TextToCopy } from './TextToCopy';

/** Shows a text that a frame may not hand over in the usual way, and says why. */
export function offerText(title: string, reason: string, text: string): void {
  const holder = document.body.appendChild(document.createElement('div'));
  const root = createRoot(holder);
  function remove(): void {
    root.unmount();
    holder.remove();
  }
  root.render(
    <Dialog title={title} onClose={remove}>
      {() => (
        <>
          <p>{reason} You can copy it from here instead.</p>
          <TextToCopy label={title} text={text} />
        </>
      )}
    </Dialog>,
  );
}
