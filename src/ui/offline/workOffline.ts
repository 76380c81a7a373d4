/** Keeps the whole site for use without a network. `script` tells the worker which version this page runs. */
export function workOffline(script: string): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // The single file has nothing else to keep, and no worker beside it.
  if (import.meta.env.MODE === 'one-file') return;
  // A sandboxed frame has no origin, and there even looking at the worker throws.
  if (origin === 'null') return;
  const { serviceWorker } = navigator;
  const sayVersion = (): void => serviceWorker.controller?.postMessage(script);
  serviceWorker.addEventListener('controllerchange', sayVersion);
  addEventListener('load', () => {
    sayVersion();
    // Where workers are barred, as in some private windows, the page works all the same while online.
    serviceWorker.register('serviceWorker.js').catch(() => undefined);
  });
}
