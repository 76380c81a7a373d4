// @vitest-environment jsdom
import { beforeEach, expect, test } from 'vitest';
import { clearDrafts, readStorage, replaceDraft, undoReplacement } from '../../src/store/code/drafts';
import { removeTab, typeCode } from '../../src/store/code/editing';
import { MOST_DRAFTS } from '../../src/store/code/storage';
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

test('a draft that is replaced, cut or cleared comes back with Undo', () => {
  localStorage.setItem(...VERSION_1);
  const stores = newWindow();
  const before = draftIn(stores);
  const other = { tabs: [{ file: 'New.pde', text: 'int c;' }] };
  for (const harm of [
    () => replaceDraft(stores, other, ''),
    () => removeTab(stores),
    () => clearDrafts(stores),
  ]) {
    harm();
    expect(draftIn(stores)).not.toEqual(before);
    undoReplacement(stores);
    expect(draftIn(stores)).toEqual(before);
  }
  expect(storedTexts()).toEqual(['int a; // ♣\n', 'int c;']);
});

test('only the newest drafts are kept', () => {
  for (let visit = 0; visit < MOST_DRAFTS + 5; visit++) typeCode(newWindow(), `int a${visit};`);
  expect(localStorage).toHaveLength(MOST_DRAFTS);
  expect(storedTexts()).toContain(`int a${MOST_DRAFTS + 4};`);
});
