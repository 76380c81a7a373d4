import { expose } from 'comlink';
import { MessageChannel } from 'node:worker_threads';
import { vi } from 'vitest';

/** Runs the workers' own code on this thread, behind real message channels. Gives the list that each new worker joins. */
export function stubWorkers(makeJobs) {
  const workers = [];
  vi.stubGlobal('Worker', function ChannelWorker() {
    const { port1, port2 } = new MessageChannel();
    expose(makeJobs(), port2);
    workers.push(port1);
    return Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
  });
  return workers;
}
