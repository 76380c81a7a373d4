import { LONE_TAB } from '../../../code/sketch/tabs';
import { freshSeed } from '../../../input/ruleSet';
import { type CodeState, type Draft, type StoredDraft, useCode } from '../store';
import * as storage from './draftStorage';

export const EMPTY: Draft = { tabs: [{ file: LONE_TAB, text: '' }] };

export const isEmpty = ({ tabs }: Draft): boolean => tabs.every(({ text }) => text.trim() === '');

export const isSame = (one: Draft, other?: Draft): boolean =>
  JSON.stringify([one.tabs, one.picks]) === JSON.stringify([other?.tabs, other?.picks]);

function withStorage(work: () => Partial<CodeState>): void {
  try {
    useCode.setState({ ...work(), isUnsaved: false });
  } catch (error) {
    if (!(error instanceof DOMException || error instanceof TypeError)) throw error;
    useCode.setState(({ stored = [] }) => ({ stored, isUnsaved: true }));
  }
}

/** On the first call, opens this window's draft, or else the newest. Later ones hear what other windows have stored. */
export function readStorage(): void {
  const { stored: known, isUnsaved } = useCode.getState();
  if (known && isUnsaved) return;
  if (!known) useCode.setState({ draft: EMPTY });
  withStorage(() => {
    const stored = storage.readDrafts();
    if (known) return { stored };
    const openId = storage.idOfOpenDraft();
    const own = stored.find(({ id }) => id === openId);
    // A window that was left empty stays so.
    const { tabs, picks } = own ?? (openId ? undefined : stored.at(0)) ?? EMPTY;
    return { stored, own, draft: { tabs, picks } };
  });
}

/** A window writes only over what it wrote itself. Anything else it leaves, and stores its own draft beside it. */
function save(): void {
  const { draft, own, stored: known, visit } = useCode.getState();
  if (visit) return;
  withStorage(() => {
    const isOurs = own !== undefined && isSame(own, storage.readDraft(own.id));
    const saved: StoredDraft = { ...draft, id: isOurs ? own.id : String(freshSeed()), savedAt: Date.now() };
    storage.noteOpenDraft(saved.id);
    if (isEmpty(draft)) return { own: undefined, stored: storage.readDrafts() };
    storage.writeDraft(saved);
    if (isOurs) return { own: saved, stored: known };
    const all = storage.readDrafts();
    // An exact copy is the only thing that is ever removed unasked.
    const stored = all.filter((one) => one.id === saved.id || !isSame(one, draft));
    for (const one of all) if (!stored.includes(one)) storage.removeDraft(one.id);
    return { own: saved, stored };
  });
}

export function editDraft(draft: Draft, changes?: Partial<CodeState>): void {
  const outdated = { testing: undefined, call: undefined, preparing: undefined, notice: undefined };
  useCode.setState({ draft, ...outdated, ...changes });
  save();
}

/** Leaves the draft among the others, so that the next edit starts a new one. */
export function setDraftAside(): void {
  const { draft, visit, stored = [], own } = useCode.getState();
  if (visit || isEmpty(draft)) return;
  // Another window may have cleared the storage since.
  if (own || !stored.some((one) => isSame(one, draft))) save();
  const { isUnsaved, unstored = [] } = useCode.getState();
  const aside = { ...draft, id: String(freshSeed()), savedAt: Date.now() };
  useCode.setState({
    own: undefined,
    unstored: isUnsaved ? [aside, ...unstored.filter((one) => !isSame(one, draft))] : unstored,
  });
}

export function replaceDraft({ tabs, picks }: Draft, message: string): void {
  const { draft: before } = useCode.getState();
  setDraftAside();
  const notice = isEmpty(before) ? undefined : ({ kind: 'replaced', message, before } as const);
  editDraft({ tabs, picks }, { tab: 0, opened: undefined, notice });
}

export function undoReplacement(): void {
  const { notice } = useCode.getState();
  if (notice?.kind !== 'replaced') return;
  setDraftAside();
  editDraft(notice.before, { tab: 0 });
}

/** Every draft but the one in the editor, newest first. */
export const otherDrafts = ({ stored = [], unstored = [], own, draft }: CodeState): StoredDraft[] =>
  [...unstored, ...stored].filter((one) => one.id !== own?.id && !isSame(one, draft));

/** Deletes the draft in the editor, or those of every window too. Only the dialog of Clear it calls this. */
export function clearDrafts(which: 'this' | 'all'): void {
  const { draft, own, unstored = [] } = useCode.getState();
  const isCleared = (one: StoredDraft): boolean => which === 'all' || isSame(one, draft) || isSame(one, own);
  withStorage(() => {
    for (const { id } of storage.readDrafts().filter(isCleared)) storage.removeDraft(id);
    return {};
  });
  editDraft(EMPTY, { tab: 0, own: undefined, unstored: unstored.filter((one) => !isCleared(one)) });
}
