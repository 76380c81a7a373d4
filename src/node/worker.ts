import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { chunkPlayer, type Task } from './counting';

expose(chunkPlayer(workerData as Task), nodeEndpoint(parentPort as MessagePort));
