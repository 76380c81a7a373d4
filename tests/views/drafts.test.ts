// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useCheck } from '../../src/views/check/store';
import {
  clearDrafts,
  otherDrafts,
  readStorage,
  replaceDraft,
  undoReplacement,
} from '../../src/views/code/actions/drafts';
import { removeTab, startFromStubs, tryExample, typeCode } from '../../src/views/code/actions/editing';
import { moveToLog } from '../../src/views/code/actions/misplacedText';
import { useCode } from '../../src/views/code/store';
import { reset } from '../support/table';

/** Golden: a draft as version 1 stores it. It must open in every later release. */
const VERSION_1 = [
  'war-table draft 12345',
  '{"version":1,"savedAt":1798275600000,"tabs":[{"file":"War.pde","text":"int a; // ♣\\n"},{"file":"Cards.pde","text":""}],"picks":{"top1":"a"}}',
];

/** The one store stands for each window in turn. */
function newWindow() {
  sessionStorage.clear();
  reset(useCode);
  readStorage();
}

function inAnotherWindow(act) {
  const first = useCode.getState();
  newWindow();
  const result = act();
  useCode.setState(first, true);
  return result;
}

const draft = () => useCode.getState().draft;
const storedTexts = () =>
  Object.values(localStorage)
    .map((json) => JSON.parse(json).tabs[0].text)
    .sort();

beforeEach(() => localStorage.clear());

test('a draft of version 1 opens whole, and is stored in the same form', () => {
  localStorage.setItem(...VERSION_1);
  newWindow();
  expect(draft()).toEqual({
    tabs: [
      { file: 'War.pde', text: 'int a; // ♣\n' },
      { file: 'Cards.pde', text: '' },
    ],
    picks: { top1: 'a' },
  });
  typeCode('int a; // ♣\n');
  expect(Object.values(localStorage).map((json) => json.replace(/\d{13}/, '1798275600000'))).toEqual([
    VERSION_1[1],
  ]);
});

test.each(['{"version":2,"tabs":[]}', '{'])('%s is neither opened nor harmed', (json) => {
  localStorage.setItem('war-table draft 7', json);
  newWindow();
  expect(draft().tabs[0].text).toBe('');
  typeCode('int b;');
  expect(localStorage.getItem('war-table draft 7')).toBe(json);
});

test('a copied window, which thinks that it owns the draft, does not wipe the other', () => {
  newWindow();
  typeCode('a');
  const copy = useCode.getState();
  typeCode('ab');
  useCode.setState(copy, true);
  typeCode('ac');
  expect(storedTexts()).toEqual(['ab', 'ac']);
});

test('a draft that is replaced or cut comes back with Undo', () => {
  localStorage.setItem(...VERSION_1);
  newWindow();
  const before = draft();
  const other = { tabs: [{ file: 'New.pde', text: 'int c;' }] };
  for (const harm of [() => replaceDraft(other, ''), () => removeTab()]) {
    harm();
    expect(draft()).not.toEqual(before);
    undoReplacement();
    expect(draft()).toEqual(before);
  }
  expect(storedTexts()).toEqual(['int a; // ♣\n', 'int c;']);
});

const textsOf = (drafts) => drafts.map(({ tabs }) => tabs[0].text);
const others = () => textsOf(otherDrafts(useCode.getState()));
const sketch = (text) => ({ tabs: [{ file: 'War.pde', text }] });

function windowWith(text) {
  newWindow();
  typeCode(text);
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('no number of other drafts pushes a typed one out', () => {
  windowWith('int mine;');
  for (let file = 0; file < 50; file++) replaceDraft(sketch(`int a${file};`), '');
  expect(inAnotherWindow(others)).toContain('int mine;');
});

test.each([
  ['an example', tryExample],
  ['the stubs', startFromStubs],
  ['a key pressed over all of it', () => typeCode('x', { inserted: 'x', removed: 9 })],
])('a draft outlasts %s and more typing, even where nothing can be stored', (_, replace) => {
  for (const isFull of [false, true]) {
    localStorage.clear();
    if (isFull)
      vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
        throw new DOMException('Full', 'QuotaExceededError');
      });
    windowWith('int mine;');
    replace();
    typeCode('int other;');
    expect(others()).toEqual(['int mine;']);
  }
});

test('a draft that another window has cleared is stored again before it is replaced', () => {
  windowWith('int mine;');
  inAnotherWindow(() => clearDrafts('all'));
  tryExample();
  expect(storedTexts()).toContain('int mine;');
});

test('Clear it deletes the draft in the editor, or all of them', () => {
  windowWith('int first;');
  windowWith('int second;');
  windowWith('int third;');
  clearDrafts('this');
  expect([textsOf([draft()]), storedTexts()]).toEqual([[''], ['int first;', 'int second;']]);
  clearDrafts('all');
  expect(storedTexts()).toEqual([]);
});

const LOG = 'Round 1: KH vs 4C\nRound 2: 9D vs 5S\n';

test.each([
  ['over', LOG, 9],
  ['after', `int mine;${LOG}`, 0],
])('a log that is pasted %s the code is checked alone, and the code comes back', (_, text, removed) => {
  vi.stubGlobal('Worker', function () {
    return Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  });
  windowWith('int mine;');
  typeCode(text, { inserted: LOG, removed });
  moveToLog(useCode.getState().notice.log);
  expect([useCheck.getState().text, draft().tabs[0].text]).toEqual([LOG, 'int mine;']);
  expect([others(), inAnotherWindow(draft).tabs[0].text]).toEqual([[], 'int mine;']);
});
