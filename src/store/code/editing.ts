import { firstLineOf, type FunctionName } from '../../code/sketch/handout';
import { EXAMPLE, STUBS } from '../../code/sketch/starters';
import { SKETCH_LIMIT } from '../../code/sketch/tabs';
import { InputError } from '../../input/error';
import { looksLikeLog } from '../../input/text/kind';
import type { PickedFile } from '../../marking/source';
import type { Tab } from '../../processing/source';
import { listed, quoted } from '../../words/text';
import type { Stores } from '../stores';
import { choosePreset } from '../table/games';
import { showClasses } from './classes';
import { editDraft, replaceDraft, setDraftAside } from './drafts';
import { runJob } from './tester';
import { markSketches } from './visiting';

const FIRST_TAB = 'War.pde';

/** `name` is a function for the editor to open at. */
export function takeText(stores: Stores, text: string, name?: FunctionName): void {
  replaceDraft(stores, { tabs: [{ file: FIRST_TAB, text }] }, 'This is a new draft.');
  if (name)
    goToLine(stores, { file: FIRST_TAB, line: text.split('\n').indexOf(`${firstLineOf(name)} {`) + 2 });
}

export const startFromStubs = (stores: Stores): void => takeText(stores, STUBS, 'generateDeck');

export const tryExample = (stores: Stores): void => takeText(stores, EXAMPLE, 'addCardToBottom');

/** One change in the editor. */
export interface Edit {
  inserted: string;
  /** How many characters it took out. */
  removed: number;
}

export function typeCode(
  stores: Stores,
  text: string,
  { inserted, removed }: Edit = { inserted: '', removed: 0 },
): void {
  const { draft, tab } = stores.code.getState();
  // As by Ctrl+A and a key. The editor's own undo would not outlast a reload.
  const isWiped = removed > 1 && removed > draft.tabs[tab].text.length / 2;
  if (isWiped) setDraftAside(stores);
  const notice = looksLikeLog(inserted)
    ? ({ kind: 'log', log: inserted, before: draft } as const)
    : undefined;
  editDraft(stores, { ...draft, tabs: draft.tabs.with(tab, { ...draft.tabs[tab], text }) }, { notice });
}

export const refuse = ({ code }: Stores, message: string): void =>
  code.setState({ notice: { kind: 'refused', message } });

export function refuseLongPaste(stores: Stores, pasted: string): void {
  if (!looksLikeLog(pasted)) return refuse(stores, `That was not pasted. ${SKETCH_LIMIT.refusal}`);
  stores.code.setState(({ draft }) => ({ notice: { kind: 'log', log: pasted, before: draft } }));
}

export const showTab = ({ code }: Stores, tab: number): void => code.setState({ tab });

export function addTab(stores: Stores): void {
  const { draft, testing } = stores.code.getState();
  let number = draft.tabs.length + 1;
  while (draft.tabs.some(({ file }) => file === `Tab${number}.pde`)) number++;
  const tabs = [...draft.tabs, { file: `Tab${number}.pde`, text: '' }];
  editDraft(stores, { ...draft, tabs }, { tab: tabs.length - 1, testing });
}

export function removeTab(stores: Stores): void {
  const { draft, tab } = stores.code.getState();
  const tabs = draft.tabs.toSpliced(tab, 1);
  replaceDraft(stores, { ...draft, tabs }, `The tab ${quoted(draft.tabs[tab].file)} is removed.`);
}

/** Files that are all tabs of the draft renew those tabs. Any that are opened into an empty tab join the others. */
function openTabs(stores: Stores, opened: Tab[]): void {
  const { draft, tab } = stores.code.getState();
  const isOpened = (file: string): boolean => opened.some((one) => one.file === file);
  const isRenewal = opened.every(({ file }) => draft.tabs.some((one) => one.file === file));
  const isAddition = draft.tabs[tab].text === '';
  const kept = draft.tabs.filter(
    ({ file, text }) => !isOpened(file) && (isRenewal || (isAddition && text !== '')),
  );
  const order = (file: string): number => draft.tabs.findIndex((one) => one.file === file);
  const tabs = [...kept, ...opened];
  if (isRenewal) tabs.sort((one, other) => order(one.file) - order(other.file));
  const names = opened.length > 3 ? `${opened.length} files` : listed(opened.map(({ file }) => quoted(file)));
  replaceDraft(stores, { tabs, picks: draft.picks }, `Opened ${names}.`);
}

export function chooseAssignment(stores: Stores, preset: 'suit-war' | 'card-wars'): void {
  const isCardWars = stores.table.getState().setup.preset === 'card-wars';
  if (isCardWars === (preset === 'card-wars')) return;
  stores.code.setState({ opened: undefined, notice: undefined });
  choosePreset(stores, preset);
}

/** The files themselves tell a sketch from C++, and one student from a class. A class that is open takes them all. */
export async function openFiles(stores: Stores, files: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
  try {
    const picked = await files;
    if (picked.length === 0) return;
    const opened = await runJob(stores, (remote) => remote.open(picked), true);
    const isLate = stores.marking.getState().marking?.view === 'code';
    if (isLate) return await markSketches(stores, picked, opened.kind !== 'class');
    chooseAssignment(stores, opened.kind === 'classes' ? 'card-wars' : 'suit-war');
    if (opened.kind === 'class') await markSketches(stores, picked);
    else if (opened.kind === 'sketch') openTabs(stores, opened.tabs);
    else showClasses(stores, opened.test, '');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refuse(stores, error.message);
  }
}

export function pickRole(stores: Stores, key: string, name: string): void {
  const { draft } = stores.code.getState();
  const others = Object.entries(draft.picks ?? {}).filter((pick) => pick[0] !== key && pick[1] !== name);
  editDraft(stores, { ...draft, picks: Object.fromEntries(name ? [...others, [key, name]] : others) });
}

export const openPart = ({ code }: Stores, opened: string): void => code.setState({ opened });

export function goToLine({ code }: Stores, { file, line }: { file?: string; line?: number }): void {
  const tab = code.getState().draft.tabs.findIndex((one) => one.file === file);
  if (tab >= 0) code.setState({ tab, wantedLine: line });
}

export const reachLine = ({ code }: Stores): void => code.setState({ wantedLine: undefined });
