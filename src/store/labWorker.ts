import { expose } from 'comlink';
import { LabCounter } from './labCounter';

expose(new LabCounter());
