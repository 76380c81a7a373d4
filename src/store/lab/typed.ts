import * as v from 'valibot';
import type { StoreApi } from 'zustand';
import { recall, remember } from '../tabStorage';
import type { LabState } from './state';

const TYPED = v.object({ games: v.optional(v.string()), seed: v.optional(v.string()) });

export const typedBeforeReload = (): LabState['typed'] => recall('lab', TYPED) ?? {};

export function setTyped(lab: StoreApi<LabState>, typed: LabState['typed']): void {
  lab.setState({ typed });
  remember('lab', typed);
}
