import fc from 'fast-check';
import { afterEach } from 'vitest';

fc.configureGlobal({ seed: 20261225, numRuns: 200 });

// jsdom has no media queries, sizes or dialogs.
if (typeof window !== 'undefined') {
  window.ResizeObserver = class {
    observe() {}
    disconnect() {}
  };
  window.matchMedia = () => Object.assign(new EventTarget(), { matches: false });
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };
  HTMLDialogElement.prototype.close = function () {
    this.open = false;
    this.dispatchEvent(new Event('close'));
  };
  Element.prototype.scrollIntoView = () => {};
  const { cleanup, configure } = await import('@testing-library/react');
  // A part of the page that loads on demand is compiled at its first use, which is slow on a busy machine.
  configure({ asyncUtilTimeout: 20_000 });
  afterEach(cleanup);
  afterEach(() => sessionStorage.clear());
}
