import type { AnchorHTMLAttributes, MouseEvent, ReactElement } from 'react';

interface Props extends AnchorHTMLAttributes<HTMLAnchorElement> {
  href: string;
  onOpen: () => void;
}

/** A real link, so that it can be copied or opened in a new tab; a plain click stays in this page. */
export function PageLink({ onOpen, ...anchor }: Props): ReactElement {
  function onClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onOpen();
  }
  return <a {...anchor} onClick={onClick} />;
}
