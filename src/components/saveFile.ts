import { isFramed } from '../page/frame';

const RELEASE_AFTER_MS = 60_000;

export function saveFile(name: string, type: string, parts: string[]): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(parts, { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
  // A sandbox drops a download without a word, and a page cannot ask whether it will.
  if (isFramed())
    void import('./offerText').then(({ offerText }) =>
      offerText(name, 'If no file was saved, the page around this frame forbids downloads.', parts.join('')),
    );
}
