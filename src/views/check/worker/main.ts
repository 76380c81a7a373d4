import { expose } from 'comlink';
import { logJobs } from './jobs';

expose(logJobs());
