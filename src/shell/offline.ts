/** Keeps the whole site for use without a network. The build writes the service worker. */
export function workOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // The single file has nothing else to keep, and no worker beside it.
  if (import.meta.env.MODE === 'one-file') return;
  // A sandboxed frame has no origin, and there even looking at the worker throws.
  if (origin === 'null') return;
  // Where workers are barred, as in some private windows, the page works all the same while online.
  addEventListener(
    'load',
    () => void navigator.serviceWorker.register('serviceWorker.js').catch(() => undefined),
  );
}
