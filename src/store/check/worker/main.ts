import { expose } from 'comlink';
import { ClassMarker } from './classMarker';

expose(new ClassMarker());
