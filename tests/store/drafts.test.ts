// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  clearDrafts,
  otherDrafts,
  readStorage,
  replaceDraft,
  undoReplacement,
} from '../../src/store/code/drafts';
import { removeTab, startFromStubs, tryExample, typeCode } from '../../src/store/code/editing';
import { moveToLog } from '../../src/store/code/moving';
import { createStores } from '../../src/store/stores';

/** Golden: a draft as version 1 stores it. It must open in every later release. */
const VERSION_1 = [
  'war-table draft 12345',
  '{"version":1,"savedAt":1798275600000,"tabs":[{"file":"War.pde","text":"int a; // ♣\\n"},{"file":"Cards.pde","text":""}],"picks":{"top1":"a"}}',
];

function newWindow() {
  sessionStorage.clear();
  const stores = createStores();
  readStorage(stores);
  return stores;
}

const draftIn = (stores) => stores.code.getState().draft;
const storedTexts = () =>
  Object.values(localStorage)
    .map((json) => JSON.parse(json).tabs[0].text)
    .sort();

beforeEach(() => localStorage.clear());

test('a draft of version 1 opens whole, and is stored in the same form', () => {
  localStorage.setItem(...VERSION_1);
  const stores = newWindow();
  expect(draftIn(stores)).toEqual({
    tabs: [
      { file: 'War.pde', text: 'int a; // ♣\n' },
      { file: 'Cards.pde', text: '' },
    ],
    picks: { top1: 'a' },
  });
  typeCode(stores, 'int a; // ♣\n');
  expect(Object.values(localStorage).map((json) => json.replace(/\d{13}/, '1798275600000'))).toEqual([
    VERSION_1[1],
  ]);
});

test.each(['{"version":2,"tabs":[]}', '{'])('%s is neither opened nor harmed', (json) => {
  localStorage.setItem('war-table draft 7', json);
  const stores = newWindow();
  expect(draftIn(stores).tabs[0].text).toBe('');
  typeCode(stores, 'int b;');
  expect(localStorage.getItem('war-table draft 7')).toBe(json);
});

test('a copied window, which thinks that it owns the draft, does not wipe the other', () => {
  const first = newWindow();
  typeCode(first, 'a');
  const copy = createStores();
  readStorage(copy);
  typeCode(first, 'ab');
  typeCode(copy, 'ac');
  expect(storedTexts()).toEqual(['ab', 'ac']);
});

test('a draft that is replaced or cut comes back with Undo', () => {
  localStorage.setItem(...VERSION_1);
  const stores = newWindow();
  const before = draftIn(stores);
  const other = { tabs: [{ file: 'New.pde', text: 'int c;' }] };
  for (const harm of [() => replaceDraft(stores, other, ''), () => removeTab(stores)]) {
    harm();
    expect(draftIn(stores)).not.toEqual(before);
    undoReplacement(stores);
    expect(draftIn(stores)).toEqual(before);
  }
  expect(storedTexts()).toEqual(['int a; // ♣\n', 'int c;']);
});

const textsOf = (drafts) => drafts.map(({ tabs }) => tabs[0].text);
const othersIn = (stores) => textsOf(otherDrafts(stores.code.getState()));
const sketch = (text) => ({ tabs: [{ file: 'War.pde', text }] });

function windowWith(text) {
  const stores = newWindow();
  typeCode(stores, text);
  return stores;
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('no number of other drafts pushes a typed one out', () => {
  const stores = windowWith('int mine;');
  for (let file = 0; file < 50; file++) replaceDraft(stores, sketch(`int a${file};`), '');
  expect(othersIn(newWindow())).toContain('int mine;');
});

test.each([
  ['an example', tryExample],
  ['the stubs', startFromStubs],
  ['a key pressed over all of it', (stores) => typeCode(stores, 'x', { inserted: 'x', removed: 9 })],
])('a draft outlasts %s and more typing, even where nothing can be stored', (_, replace) => {
  for (const isFull of [false, true]) {
    localStorage.clear();
    if (isFull)
      vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
        throw new DOMException('Full', 'QuotaExceededError');
      });
    const stores = windowWith('int mine;');
    replace(stores);
    typeCode(stores, 'int other;');
    expect(othersIn(stores)).toEqual(['int mine;']);
  }
});

test('a draft that another window has cleared is stored again before it is replaced', () => {
  const stores = windowWith('int mine;');
  clearDrafts(newWindow(), 'all');
  tryExample(stores);
  expect(storedTexts()).toContain('int mine;');
});

test('Clear it deletes the draft in the editor, or all of them', () => {
  windowWith('int first;');
  windowWith('int second;');
  const stores = windowWith('int third;');
  clearDrafts(stores, 'this');
  expect([textsOf([draftIn(stores)]), storedTexts()]).toEqual([[''], ['int first;', 'int second;']]);
  clearDrafts(stores, 'all');
  expect(storedTexts()).toEqual([]);
});

const LOG = 'Round 1: KH vs 4C\nRound 2: 9D vs 5S\n';

test.each([
  ['over', LOG, 9],
  ['after', `int mine;${LOG}`, 0],
])('a log that is pasted %s the code is checked alone, and the code comes back', (_, text, removed) => {
  vi.stubGlobal('Worker', function () {
    return Object.assign(new EventTarget(), { postMessage() {} });
  });
  const stores = windowWith('int mine;');
  typeCode(stores, text, { inserted: LOG, removed });
  moveToLog(stores, stores.code.getState().notice.log);
  expect([stores.check.getState().text, draftIn(stores).tabs[0].text]).toEqual([LOG, 'int mine;']);
  expect([othersIn(stores), draftIn(newWindow()).tabs[0].text]).toEqual([[], 'int mine;']);
});
