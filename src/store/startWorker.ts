let isForbidden = false;

function noteViolation({ effectiveDirective, disposition }: SecurityPolicyViolationEvent): void {
  if (disposition === 'enforce' && /^(worker|child)-src$/.test(effectiveDirective)) isForbidden = true;
}

/** A sandboxed page has no origin, so no address is its own. It may still start a worker that it wrote itself. */
function startable(script: string): string {
  if (globalThis.origin !== 'null' || script.startsWith('blob:')) return script;
  const loader = `importScripts(${JSON.stringify(script)});`;
  return URL.createObjectURL(new Blob([loader], { type: 'text/javascript' }));
}

/** Some browsers refuse a worker by throwing. This one fails later instead, as it does in the others. */
function refusedWorker(): Worker {
  const ignore = (): void => undefined;
  const worker = Object.assign(new EventTarget(), {
    postMessage: ignore,
    terminate: ignore,
  }) as unknown as Worker;
  setTimeout(() => worker.onerror?.(new Event('error') as ErrorEvent));
  return worker;
}

/** Starts a script imported with `?worker&url`. A worker that cannot start calls its `onerror`. */
export function startWorker(script: string): Worker {
  globalThis.addEventListener?.('securitypolicyviolation', noteViolation);
  try {
    // Built workers are plain scripts, since a page with no origin cannot start a module.
    return new Worker(startable(script), { type: import.meta.env.DEV ? 'module' : 'classic' });
  } catch {
    isForbidden = true;
    return refusedWorker();
  }
}

export const whyNoWorker = (): string =>
  isForbidden
    ? 'This site forbids the web workers that it runs in. Save war-table.html and open it from your own computer.'
    : 'Its worker could not be loaded. Reload the page.';
