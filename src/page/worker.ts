// The one way in which the page talks to a web worker.

import { type Remote, wrap } from 'comlink';
import { InputError } from '../input/error';

const FORBIDDEN =
  'This site forbids the web workers that it runs in. Save war-table.html and open it from your own computer.';
const NOT_LOADED = 'Its worker could not be loaded. Reload the page.';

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

/** An error from another thread has lost its class, but not its name. */
const revived = (error: Error): Error =>
  error.name === 'InputError' ? new InputError(error.message) : error;

export class WorkerHandle<Jobs> {
  private running?: { worker: Worker; remote: Remote<Jobs> };
  private failure?: InputError;
  private readonly waiting = new Set<(error: Error) => void>();

  /** `script` is imported with `?worker&url`. `lead` opens the message of a job that is cut off. */
  constructor(
    script: string,
    private readonly lead: string,
  ) {
    globalThis.addEventListener?.('securitypolicyviolation', noteViolation);
    try {
      // Built workers are plain scripts, since a page with no origin cannot start a module.
      const worker = new Worker(startable(script), { type: import.meta.env.DEV ? 'module' : 'classic' });
      worker.onerror = () => this.stop(isForbidden ? FORBIDDEN : NOT_LOADED);
      this.running = { worker, remote: wrap<Jobs>(worker) };
    } catch {
      this.stop(FORBIDDEN);
    }
  }

  get isStopped(): boolean {
    return !this.running;
  }

  get isBusy(): boolean {
    return this.waiting.size > 0;
  }

  /** Rejects with an InputError if the job is refused, or the worker has stopped. */
  run<Result>(job: (remote: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (!this.running) return reject(this.failure);
      this.waiting.add(reject);
      job(this.running.remote)
        .finally(() => this.waiting.delete(reject))
        .then(resolve, (error: Error) => reject(revived(error)));
    });
  }

  /** A busy worker hears no message, so the only way to stop it is to end it. */
  stop(cause = 'It was interrupted. Try again.'): void {
    this.running?.worker.terminate();
    this.running = undefined;
    this.failure ??= new InputError(`${this.lead} ${cause}`);
    for (const reject of this.waiting) reject(this.failure);
    this.waiting.clear();
  }
}

/** Makes a function that gives a running worker: the last one, or a new one if that has stopped. */
export function lastingWorker<Jobs>(script: string, lead: string): () => WorkerHandle<Jobs> {
  let handle: WorkerHandle<Jobs> | undefined;
  return () => {
    if (!handle || handle.isStopped) handle = new WorkerHandle(script, lead);
    return handle;
  };
}
