import fc from 'fast-check';
import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getText } from '../../src/engine/cards';
import { readDeal } from '../../src/input/deal/deal';
import { InputError } from '../../src/input/error';
import { attempt } from '../../src/input/schema';
import { decodeText } from '../../src/input/text/decode';
import { anyDeal, dealText } from '../support/games';
import { NOTATIONS } from '../support/notations';

const read = (text, numbers) => dealText(readDeal(text, numbers).deal);

test.each([
  'AS TH 7D | KC 2H QD',
  '\ufeffas, 10h, 7d | kc, 2h, qd\r\n\r\n',
  'A♠️ 10❤️ 7♢ | K♧ 2♡ Q♦️',
  '🂡🂺🃇|🃞🂲🃍',
  'ＡＳ\u00a0１０Ｈ\u200b ７Ｄ｜ＫＣ ２Ｈ ＱＤ',
  'АS ТН 7D | Кс 2Η QD',
  'AsTh7d|Kc2hQd',
  'AS-TH-7D\nKC-2H-QD',
  'AS TH 7D; KC 2H QD',
  'AS TH 7D : KC 2H QD',
  '13 48 32: 12 40 37',
  'Al: AS TH 7D Jo: KC 2H QD',
  'AJ: AS TH 7D\nKT: KC 2H QD',
  'd1:\nAS TH 7D d2:\nKC 2H QD',
  'Jack (Player 1): AS TH 7D Ace (Player 2): KC 2H QD',
  'Player 1 has a hand of AS TH 7D\nPlayer 2 has a hand of KC 2H QD',
  'A: AS TH 7D B: KC 2H QD',
  '1: AS TH 7D 2: KC 2H QD',
  'Ida K: AS TH 7D Jack Smith: KC 2H QD',
  'Player A has AS TH 7D\nPlayer B has KC 2H QD',
  'Lab 3b\nMy deal: AS TH 7D | KC 2H QD',
  'AS TH 7D vs. KC 2H QD',
  '"AS TH 7D","KC 2H QD"',
  'AS;TH;7D;KC;2H;QD',
  'AS\nTH\n7D\nKC\n2H\nQD',
  'AS\nTH\n7D\n\nKC\n2H\nQD',
  'AS\n\nTH\n\n7D\n\nKC\n\n2H\n\nQD',
  'Deck: AS TH\n7D KC 2H QD',
  '[AS, TH,\n 7D, KC,\n 2H, QD]',
  'Ace of Spades, ten of hearts and 7 of Diamonds\nKING_OF_CLUBS, TwoOfHearts, Queen Diamonds',
  'The deal that hangs, as of 2026-12-25\n\nPlayer 1: AS TH 7D\nPlayer 2: KC 2H QD\nSaved in lab 3',
  'Why does KH never lose this one\nAS TH 7D\nKC 2H QD',
  'Test case 3\nSeed: 42\nAS TH 7D\nKC 2H QD',
  'My deal:\nAS TH 7D\nKC 2H QD',
  'Player 2: KC 2H QD\nPlayer 1: AS TH 7D',
  'Attacker: KC 2H QD Defender: AS TH 7D',
  'P1 AS TH 7D P2 KC 2H QD',
  'h1: AS TH 7D\nh2: KC 2H QD',
  "Player 1's hand (3 cards): AS TH 7D\nPlayer 2's hand (3 cards): KC 2H QD",
  'Player 1\nAS TH\n7D\nPlayer 2\nKC\n2H QD',
  'Player One - AS TH 7D\nPlayer Two - KC 2H QD',
  'North\nAS\nTH\n7D\nSouth\nKC\n2H\nQD',
  'North,AS,TH,7D,,\r\nSouth,KC,2H,QD,,\r\n,,,,,\r\n',
  '1. AS TH 7D\n2. KC 2H QD',
  '# Player 1\nAS\nTH\n7D // the last\n# Player 2\nKC\n2H\nQD',
  'Player 1,Player 2\nAS,KC\nTH,2H\n7D,QD',
  'sep=;\nPosition;Player 2;Player 1\n1;KC;AS\n2;2H;TH\n3;QD;7D',
  '| Player 1 | Player 2 |\n| --- | --- |\n| AS | KC |\n| TH | 2H |\n| 7D | QD |',
  '| AS | TH | 7D |\n| KC | 2H | QD |',
  '[AS] [TH] [7D]\n[KC] [2H] [QD]',
  '{"player1": ["AS", "TH", "7D"], "player2": ["KC", "2H", "QD"]}',
  '{"outcome":"p1","rounds":3,"deal":[["AS","TH","7D"],["KC","2H","QD"]],"hands":[["AS"],[]]}',
  "[('A', 'S'), ('10', 'H'), ('7', 'D')]\n[('K', 'C'), ('2', 'H'), ('Q', 'D')]",
  'int[] hand1 = {13, 48, 32};\nint[] hand2 = new int[]{12, 40, 37};',
  '3\nAS 10H 7D\n3\nKC 2H QD',
  '3\n13\n48\n32\n3\n12\n40\n37',
  'Player 1: 13 48 32 Player 2: 12 40 37',
  'Player 1 13 48 32\nPlayer 2 12 40 37',
  '13.0\t48.0\t32.0\n12.0\t40.0\t37.0',
  '1.3E+01,4.8E+01,3.2E+01\n1.2E+01,4.0E+01,3.7E+01',
  '32 * * 13 48\n* 12 40 37 *',
  'hand1: [32, −1, 13, 48]\ntop1 = 2\nhand2: [12, 40, 37, -1]\ntop2 = 0',
  '[0] 32\n[1] -1\n[2] 13\n[3] 48\n[0] -1\n[1] 12\n[2] 40\n[3] 37',
  'hand1\n[0] "AS"\n[1] "TH"\n[2] "7D"\nhand2\n[0] "KC"\n[1] "2H"\n[2] "QD"',
])('reads %j', (text) => {
  expect(read(text)).toBe('AS TH 7D | KC 2H QD');
});

test.each([
  ['AS TH 7D', 'AS TH | 7D'],
  ['AS | KC', 'AS | KC'],
  ['AS : KC 2H', 'AS | KC 2H'],
  ['5 : 7 8', '6C | 8C 9C'],
  ['Player 1,Player 2\nAS,KC\n,2H\n,QD', 'AS | KC 2H QD'],
  ['2\n5\n9\n3\n7\n8', '3C 6C TC | 4C 8C 9C'],
  ['Player 1:\n1\n5\n2\nPlayer 2:\n7\n8', '2C 6C 3C | 8C 9C'],
])('reads %j as %s', (text, deal) => {
  expect(read(text)).toBe(deal);
});

test('strengths become the weakest cards, in order', () => {
  expect(read('430 19 | 2 29 14', 'strengths')).toBe('2C AD | AC AH AS');
  expect(read('4\n2 1 3\n2 4 2', 'strengths')).toBe('AC AD | AH AS');
  expect(() => read('5 7 | 5 1', 'strengths')).toThrow(/twice.*"5"/);
});

test.each([
  ['', /no cards/],
  ['AS TH\nKC A♠', /AS \(A♠\) is there twice.*line 1.*line 2/],
  ['AS TH\nKC 1X', /"1X" on line 2/],
  ['1X AS | KC', /"1X"/],
  ['AS 1H | KC 2H', /"1H"/],
  ['AS K | KC 2H', /"K".*suit/],
  ['AS 10 | KC 2H', /"10".*suit/],
  ['hello AS TH | KC 2H', /"hello"/],
  ['AS TH banana | KC 2H', /"banana"/],
  ['AS\nTH\nZZ\nKC', /"ZZ" on line 3/],
  ['AS\nTH\nbanana\nKC', /"banana" on line 3/],
  ['Player 1:\nAS\nJoker\nPlayer 2:\nKC', /Joker/],
  ['Ace of Spdes\nTen of Hearts\nKing of Clubs', /"Ace" on line 1/],
  ['A? 10? | K? 2?', /line 1/],
  ['Player 1:\nAS\nbanana\nTH\nPlayer 2:\nKC', /"banana" on line 3/],
  ['Player 1,Player 2\nbanana,KC\nTH,2H', /"banana" on line 2/],
  ['#DIV/0!,8,21\n51,1,0', /line 1/],
  ['43 8 52 | 51 1 7', /"52"/],
  ['43 -8 | 51 1', /"-8"/],
  ['4.5 8 | 51 1', /"4.5"/],
  ['AS TH | 7D KC | 2H QD', /two hands.*3/],
  ['AS | 7D | 2H', /two hands.*3/],
  ['AS TH 3C\n7D KC\n2H QD', /two hands.*line 3/],
  ['AS TH 7D |', /Player 2's hand is empty/],
  ['| AS TH', /Player 1's hand is empty/],
  ['[[], ["AS", "TH"]]', /Player 1's hand is empty/],
  ['Player 1: AS TH\nPlayer 2:', /Player 2's hand is empty/],
  ['Player 1: AS TH 7D KC', /Player 2's hand is empty/],
  ['* * *\n4 5 6', /Player 1's hand is empty/],
  ['AS', /Player 2's hand is empty/],
  ['Player 1: AS\nPlayer 1: KC', /Both hands/],
  ['4 * 5 * 6\n7 * * * *', /two places/],
  ['3\nAS\nTH\n2\nKC\n2H', /"3".*count/],
  ['[0] 4\n[1] 5\n[3] 6\n[0] 7', /Index 3 on line 3/],
  ['[I@74a14482\n[I@1540e19d', /printArray/],
  ['AS | KC'.padEnd(100_001), /100 kB/],
])('refuses %j', (text, message) => {
  expect(() => readDeal(text)).toThrow(message);
});

test('what is left out or taken to be so is told', () => {
  expect(readDeal('AS | KC').notes).toEqual([]);
  expect(readDeal('A title\nAS KC # or QD').notes).toEqual([
    expect.stringContaining('"A title" on line 1'),
    expect.stringContaining('"or QD" on line 2'),
    expect.stringContaining('halves'),
  ]);
});

test('a deal printed in any notation and layout reads back the same', () => {
  const layouts = [
    (hands) => hands.map((hand) => hand.join(' ')).join(' | '),
    (hands) => hands.map((hand) => hand.join(', ')).join('\r\n'),
    (hands) => hands.map((hand, player) => `Player ${player + 1}:\n${hand.join('\n')}`).join('\n\n'),
    (hands) => hands.map((hand) => `${hand.length}\n${hand.join('\n')}`).join('\n'),
    (hands) => hands.map((hand) => hand.map((card, bin) => `[${bin}] ${card}`).join('\n')).join('\n'),
    (hands) => JSON.stringify(hands),
    (hands) => hands.map((hand) => [...hand.slice(1), '*', '*', hand[0]].join('\t')).join('\n'),
  ];
  const anyForm = fc.tuple(fc.constantFrom(...Object.values(NOTATIONS)), fc.constantFrom(...layouts));
  fc.assert(
    fc.property(anyDeal, anyForm, (deal, [notation, layout]) => {
      const text = layout(deal.map((hand) => hand.map(notation)));
      expect(readDeal(text).deal, text).toEqual(deal);
    }),
    { numRuns: 1500 },
  );
});

test('any text gives a deal of distinct cards or a refusal', () => {
  const parts = [
    ...'|[](){}\n\n  ,;:=*#"-\t',
    ...'AS kh 10 -1 7 0 of ♠ ace Player 1 2 P2 [0] word'.split(' '),
  ];
  const soup = fc.array(fc.constantFrom(...parts), { maxLength: 14 }).map((chosen) => chosen.join(' '));
  fc.assert(
    fc.property(fc.oneof(soup, soup, fc.string({ unit: 'binary' })), (text) => {
      const result = attempt(() => readDeal(text));
      if (result instanceof InputError) return;
      const cards = result.deal.flat().map(getText);
      expect(cards.join(' ')).toMatch(/^([A2-9TJQK][CSDH] ?){2,}$/);
      expect(new Set(cards).size).toBe(cards.length);
    }),
    { numRuns: 5000 },
  );
});

test.each([
  '[',
  '1',
  'a',
  'a ',
  '1\n',
  'p1: ',
  ' ',
  '-',
  'AS',
  '* ',
  'a:',
  '|',
  'word,',
  '\n',
  '\r',
  'a = ',
  '0: 1\n',
])('the longest run of %j is refused', (unit) => {
  expect(() => readDeal(unit.repeat(99_000 / unit.length))).toThrow(InputError);
});

test('files decode from UTF-8, and from UTF-16 with its mark', () => {
  const text = 'Zoé: A♠ TH\r\nNorth: KC 2H';
  const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16(), utf16().swap16()])
    expect(decodeText(bytes)).toBe(text);
});

const fromOldWindows = (text) => readDeal(decodeText(Buffer.from(text, 'latin1'))).deal;

test.each([
  'Zo\xe9: AS TH\r\nJ\xe9r\xf4me: KC 2H',
  '\xc9mile: AS TH | Ad\xe8le: KC 2H',
  'Ren\xe9e AS TH\nAndr\xe9s KC 2H',
  'Player\xa02\x92s hand: KC 2H\nPlayer\xa01\x92s hand: AS TH',
  'Monday\x92s deal \x96 for the lab\nAS TH | KC 2H # caf\xe9',
])('a byte that is not UTF-8 may stand in a name or a title: %j', (text) => {
  expect(fromOldWindows(text)).toEqual(readDeal('AS TH | KC 2H').deal);
});

test('so it may in the names over two columns', () => {
  const deal = fromOldWindows('Zo\xe9,J\xe9r\xf4me\nAS,KC\nTH,2H\n3D,4D');
  expect(deal).toEqual(readDeal('AS TH 3D | KC 2H 4D').deal);
});

test.each([
  '43 21 \xa01 \xa08\n12 13 14 15\n',
  '4 19 \x961 | 2 3',
  '7\xe9 9\xe9 | 2\xe9 3\xe9',
  'K\xe9 Q\xe9 | A\xe9 J\xe9',
  'AS\xa0KC 2H\nQD\xa0JD 3H',
  'Ada\xa0AS 2H\nBob\xa0AH 3H',
  'ace\xa0of\xa0spades\nking\xa0of\xa0clubs',
  'Ada: \x93AS\x94 | Bob: KC',
  'Player 1,Player 2\nAS,KC\n\xe9,\xe9\nTH,2H',
])('among the cards it is refused: %j', (text) => {
  expect(() => fromOldWindows(text)).toThrow('Save the file as UTF-8');
});

test('whichever space, suit or minus sign of a deal is lost, it is refused', () => {
  for (const text of ['43 21 1 8\n12 13 -1 15', 'Ada: A♠ 10♥ 3♦\nBob: K♣ 2♥', 'AS TH 3D\nKC 2H 4D']) {
    const spoilt = [...text].flatMap((sign, at) =>
      /[ ♠♥♦♣-]/.test(sign) ? `${text.slice(0, at)}\ufffd${text.slice(at + 1)}` : [],
    );
    for (const one of spoilt) expect(() => readDeal(one)).toThrow('Save the file as UTF-8');
  }
});

test.each([
  ['a program', readFileSync(process.execPath).subarray(0, 20_000)],
  ['a zip file', zipSync({ 'deal.txt': Buffer.from('AS | KC') })],
  ['a picture', readFileSync('docs/table.png')],
  ['rich text', Buffer.from('{\\rtf1 AS | KC}')],
  ['UTF-16 with no mark', Buffer.from('AS | KC', 'utf16le')],
])('%s is refused as not being plain text', (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow('not plain text');
});

test('initials that look like cards may be the labels of both lines', () => {
  expect(readDeal('KC: KS AH TS\nJD: TD 5H 9C').deal).toEqual(readDeal('KS AH TS | TD 5H 9C').deal);
  expect(readDeal('KC: KS AH').deal).toEqual(readDeal('KC | KS AH').deal);
});
