import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { MARKING_JOBS } from './markingJobs';

expose(MARKING_JOBS, nodeEndpoint(parentPort as MessagePort));
