import { useLayoutEffect, useState } from 'react';

const DRAG_EVENTS = ['dragover', 'dragleave', 'drop'] as const;

/** Only during the drop does the browser tell. Empty unless a folder is among them. */
function entriesWithFolder({ items }: DataTransfer): FileSystemEntry[] {
  const entries = [...(items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory) ? entries : [];
}

const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') === true;

/** A browser opens a dropped file in place of the page, unless it is told not to. */
export function keepPageOnDrop(): void {
  for (const type of DRAG_EVENTS)
    addEventListener(type, (event: DragEvent) => hasFiles(event) && event.preventDefault());
}

/** The whole window takes the drop. Returns whether files are being dragged over it. */
export function useFileDrop(
  onDrop: (files: File[], entries: FileSystemEntry[]) => void,
  isOurs = (): boolean => true,
): boolean {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer || !hasFiles(event) || !isOurs()) return;
      setHovering(event.type === 'dragover');
      if (event.type === 'drop') onDrop([...event.dataTransfer.files], entriesWithFolder(event.dataTransfer));
    }
    for (const type of DRAG_EVENTS) addEventListener(type, onDrag);
    return () => DRAG_EVENTS.forEach((type) => removeEventListener(type, onDrag));
  });
  return hovering;
}
