import { expose } from 'comlink';
import { answerFor } from './logChecker';

expose(answerFor);
