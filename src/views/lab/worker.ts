import { expose } from 'comlink';
import { LabCounter } from './counter';

expose(new LabCounter());
