import { firstLineOf, type FunctionName } from '../../../code/sketch/handout';
import { EXAMPLE, STUBS } from '../../../code/sketch/starters';
import { SKETCH_LIMIT } from '../../../code/sketch/tabs';
import { looksLikeLog } from '../../../input/text/kind';
import { type PickedFile, reasonOf } from '../../../marking/source';
import type { Tab } from '../../../processing/source';
import { useTable } from '../../../table/store';
import { listed, quoted } from '../../../words/text';
import { useMarking } from '../../marking/store';
import { useCode } from '../store';
import type { Opened } from '../worker/opening';
import { markSketches } from './classOfSketches';
import { showClasses } from './cpp';
import { editDraft, replaceDraft, setDraftAside } from './drafts';
import { runOpeningJob } from './tester';

const FIRST_TAB = 'War.pde';

/** `name` is a function for the editor to open at. */
export function takeText(text: string, name?: FunctionName): void {
  replaceDraft({ tabs: [{ file: FIRST_TAB, text }] }, 'This is a new draft.');
  if (name) goToLine({ file: FIRST_TAB, line: text.split('\n').indexOf(`${firstLineOf(name)} {`) + 2 });
}

export const startFromStubs = (): void => takeText(STUBS, 'generateDeck');

export const tryExample = (): void => takeText(EXAMPLE, 'addCardToBottom');

/** One change in the editor. */
export interface Edit {
  inserted: string;
  /** How many characters it took out. */
  removed: number;
}

export function typeCode(text: string, { inserted, removed }: Edit = { inserted: '', removed: 0 }): void {
  const { draft, tab } = useCode.getState();
  // As by Ctrl+A and a key. The editor's own undo would not outlast a reload.
  const isWiped = removed > 1 && removed > draft.tabs[tab].text.length / 2;
  if (isWiped) setDraftAside();
  const notice = looksLikeLog(inserted)
    ? ({ kind: 'log', log: inserted, before: draft } as const)
    : undefined;
  editDraft({ ...draft, tabs: draft.tabs.with(tab, { ...draft.tabs[tab], text }) }, { notice });
}

export const refuse = (message: string): void => useCode.setState({ notice: { kind: 'refused', message } });

export function refuseLongPaste(pasted: string): void {
  if (!looksLikeLog(pasted)) return refuse(`That was not pasted. ${SKETCH_LIMIT.refusal}`);
  useCode.setState(({ draft }) => ({ notice: { kind: 'log', log: pasted, before: draft } }));
}

export const showTab = (tab: number): void => useCode.setState({ tab });

export function addTab(): void {
  const { draft, testing } = useCode.getState();
  let number = draft.tabs.length + 1;
  while (draft.tabs.some(({ file }) => file === `Tab${number}.pde`)) number++;
  const tabs = [...draft.tabs, { file: `Tab${number}.pde`, text: '' }];
  editDraft({ ...draft, tabs }, { tab: tabs.length - 1, testing });
}

export function removeTab(): void {
  const { draft, tab } = useCode.getState();
  const tabs = draft.tabs.toSpliced(tab, 1);
  replaceDraft({ ...draft, tabs }, `The tab ${quoted(draft.tabs[tab].file)} is removed.`);
}

/** Files that are all tabs of the draft renew those tabs. Any that are opened into an empty tab join the others. */
function openTabs(opened: Tab[]): void {
  const { draft, tab } = useCode.getState();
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
  replaceDraft({ tabs, picks: draft.picks }, `Opened ${names}.`);
}

export function chooseAssignment(preset: 'suit-war' | 'card-wars'): void {
  const isCardWars = useTable.getState().setup.preset === 'card-wars';
  if (isCardWars === (preset === 'card-wars')) return;
  useCode.setState({ opened: undefined, notice: undefined });
  useTable.getState().choosePreset(preset);
}

/** The files themselves tell a sketch from C++, and one student from a class. A class that is open takes them all. */
export async function openFiles(files: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
  try {
    const picked = await files;
    if (picked.length === 0) return;
    const opened = await runOpeningJob<Opened>((remote) =>
      remote.open(picked, useCode.getState().classes?.test.files),
    );
    const isLate = useMarking.getState().marking?.view === 'code';
    if (isLate) return await markSketches(picked, opened.kind !== 'class');
    chooseAssignment(opened.kind === 'classes' ? 'card-wars' : 'suit-war');
    if (opened.kind === 'class') await markSketches(picked);
    else if (opened.kind === 'sketch') openTabs(opened.tabs);
    else showClasses(opened.test, '');
  } catch (error) {
    refuse(reasonOf(error));
  }
}

export function pickRole(key: string, name: string): void {
  const { draft } = useCode.getState();
  const others = Object.entries(draft.picks ?? {}).filter((pick) => pick[0] !== key && pick[1] !== name);
  editDraft({ ...draft, picks: Object.fromEntries(name ? [...others, [key, name]] : others) });
}

export const openPart = (opened: string): void => useCode.setState({ opened });

export function goToLine({ file, line }: { file?: string; line?: number }): void {
  const tab = useCode.getState().draft.tabs.findIndex((one) => one.file === file);
  if (tab >= 0) useCode.setState({ tab, wantedLine: line });
}

export const reachLine = (): void => useCode.setState({ wantedLine: undefined });
