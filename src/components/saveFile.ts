import { isFramed } from '../page/frame';

const RELEASE_AFTER_MS = 60_000;

export function saveBlob(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}

export function saveFile(name: string, type: string, parts: string[]): void {
  saveBlob(name, new Blob(parts, { type: `${type};charset=utf-8` }));
  // A sandbox drops a download without a word, and a page cannot ask whether it will.
  if (isFramed())
    void import('./offerText').then(({ offerText }) =>
      offerText(name, 'If no file was saved, the page around this frame forbids downloads.', parts.join('')),
    );
}
