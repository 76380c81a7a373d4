// Writes the one C++ file that tests a student's classes: runner.cpp, what is particular to them, and tests.cpp.

import {
  type Card,
  FULL_DECK,
  getNumber,
  getPoints,
  getSuit,
  getText,
  NUMBER_LETTERS,
} from '../../engine/cards';
import { isBetter, judge } from '../../engine/judge';
import { TEST_FILE } from './files';
import type { CppFunction } from './outline';
import { CLASS_PARTS, type ClassPart, COMPARING } from './parts';
import runner from './runner.cpp?raw';
import type { CardConstructor, Shape } from './shape';
import tests from './tests.cpp?raw';

type Answer = (one: Card, other: Card) => number | boolean | undefined;

const isTie = (one: Card, other: Card): boolean => getNumber(one) === getNumber(other);

const ANSWERS: Partial<Record<ClassPart, Answer>> = {
  '+': (one, other) => (one === other ? undefined : getPoints(one) + getPoints(other)),
  '>': (one, other) => (one === other ? undefined : !isTie(one, other) && isBetter(COMPARING, one, other)),
  '<': (one, other) => (isTie(one, other) ? undefined : isBetter(COMPARING, other, one)),
  '==': isTie,
  '!=': (one, other) => !isTie(one, other),
};

const DECK = [...Array(FULL_DECK).keys()];

/** A string with a letter for each pair. */
const tableOf = (letterFor: (one: Card, other: Card) => string): string =>
  DECK.map((one) => `\n  "${DECK.map((other) => letterFor(one, other)).join('')}"`).join('');

const letterOf = (answer: ReturnType<Answer>): string =>
  answer === undefined ? '-' : String.fromCharCode(97 + Number(answer));

/** What `<<` may write, in capitals. */
function spellingsOf(card: Card, { values, suits }: CardConstructor): string {
  const [letter, suit] = getText(card);
  const own = (literal: string): string => literal.replace(/['"]/g, '').toUpperCase();
  const numbers = letter === 'T' ? ['10', 'T', 'X'] : [letter];
  const ownValue = values[NUMBER_LETTERS.indexOf(letter)];
  const all = [...numbers, ...(/^['"]/.test(ownValue) ? [own(ownValue)] : [])].flatMap((number) =>
    [suit, own(suits[getSuit(card)])].map((ending) => `"${number}${ending}"`),
  );
  return `{${[...new Set(all)].join(', ')}}`;
}

const makerOf = ({ call, values, suits }: CardConstructor, way: number): string => `  if (way() == ${way}) {
    auto value = std::vector{${values.join(', ')}}[card % 13];
    auto suit = std::vector{${suits.join(', ')}}[card / 13];
    return make(${call});
  }`;

function cardAccess({ card, flag, faces, suit, constructions }: Shape): string {
  const [construction] = constructions;
  const member = `card.${flag?.name}`;
  const copies = card.fields.every(({ type }) => /^(?!const)[\w: ]+$/.test(type))
    ? card.fields.map(({ name }) => `to.${name} = from.${name};`).join(' ')
    : 'to = from;';
  const destroyedIs = flag?.destroyedIs ?? true;
  return `using TheCard = class ::${card.scope}${card.name};
template <class Make> TheCard &withCard(int card, Make make) {
${constructions.map(makerOf).join('\n')}
  std::abort();
}
// Member by member, since the card's own = may be faulty.
void copyInto(TheCard &to, const TheCard &from) { ${copies} }
Text faceOf(const TheCard &card) { return ${faces.map((face) => `shownOf(card.${face})`).join(` + '|' + `)}; }
bool keepsSuit(const TheCard &card, int index) { return ${suit ? `std::toupper(shownOf(card.${suit})[0]) == "CSDH"[index / 13]` : 'true'}; }
const bool hasFlag = ${flag !== undefined};
bool isDestroyed(const TheCard &card) { return ${flag ? `bool(${member}) == ${destroyedIs}` : 'false'}; }
void revive(TheCard &card) { ${flag ? `${member} = ${!destroyedIs};` : ''} }
std::vector<Text> spellingsOf(int card) { return std::vector<std::vector<Text>>{${DECK.map((one) => spellingsOf(one, construction)).join(', ')}}[card]; }
const char *deciders =${tableOf((one, other) => judge(COMPARING, [one, other]).reason[0])};`;
}

const deckAccess = ({
  deck,
  slots,
  sizes,
  integers,
  functions,
  seedsItself,
  destroysResult,
}: Shape): string => `#define WT_DECK
#define WT_SHUFFLE ${functions.shuffle.at(0)?.name ?? 'shuffle'}
#define WT_GET_CARD ${functions.getCard.at(0)?.name ?? 'getCard'}
using TheDeck = class ::${deck?.scope}${deck?.name};
auto &slotsOf(TheDeck &deck) { return deck.${slots}; }
std::vector<long> sizesOf(TheDeck &deck) { return {${sizes.map((size) => `long(deck.${size})`).join(', ')}}; }
void setSizes(TheDeck &deck, int size) { ${sizes.map((size) => `deck.${size} = size;`).join(' ')} }
std::vector<Integer> integersOf(TheDeck &deck) { return {${integers.map(({ name, isMoved }) => `{"${name}", long(deck.${name}), ${isMoved}}`).join(', ')}}; }
const bool seedsItself = ${seedsItself}, destroysResult = ${destroysResult !== undefined};
const char *sizeName = "${sizes.at(0) ?? ''}";`;

/** Without these, one function that is not written yet would stop the whole test from linking. */
function standInsOf({ functions, unwritten, card }: Shape): string[] {
  const standIn = ({ returns, owner, name, parameters, isConst }: CppFunction, body: string): string => {
    const head = `${returns} ${owner ? `${owner}::` : ''}${name}(${parameters.map((one) => one.replace(/=.*/, '')).join(', ')})`;
    const definition = `__attribute__((weak)) ${head}${isConst ? ' const' : ''} { ${body}; }`;
    return card.scope ? `namespace ${card.scope.slice(0, -2)} { ${definition} }` : definition;
  };
  return [
    ...CLASS_PARTS.flatMap((part, index) => {
      const [declared] = functions[part];
      return !declared || declared.body ? [] : standIn(declared, `wt::absent(${index})`);
    }),
    ...unwritten.map((helper) => standIn(helper, `wt::absent("${helper.name}")`)),
  ];
}

const TESTS = [
  'testFullDeck<TheDeck>',
  'testGivenDeck<TheDeck>',
  'testShuffle<TheDeck>',
  'testGetCard<TheDeck>',
];

function testOf(part: ClassPart, { constructions, deck, slots }: Shape): string {
  const deckTest = TESTS.at(CLASS_PARTS.indexOf(part));
  const answer = ANSWERS[part];
  const verdict = (status: string, reason: string): string => `[] { finish(${status}, "- ${reason}"); }`;
  if (deckTest && !deck) return verdict('Missing', 'There is no class called Deck.');
  if (constructions.length === 0)
    return verdict(
      'Unchecked',
      'It needs a constructor that takes a value and a suit, such as Card(char value, char suit).',
    );
  if (deckTest)
    return slots ? deckTest : verdict('Unchecked', 'The deck has no member that is an array of cards.');
  if (!answer) return part === '~' ? 'testDestroying<TheCard>' : 'testWriting<TheCard>';
  const table = tableOf((one, other) => letterOf(answer(one, other)));
  return `[] { testPairs<TheCard>("${part}", WT_CALL(one ${part} other, auto &one, auto &other),${table}); }`;
}

/** The parts that this one calls, directly or not. Those that call it back are left out, or each would excuse the other. */
function calleesOf(part: ClassPart, { calls }: Shape): number[] {
  const reachOf = (caller: ClassPart): Set<ClassPart> => {
    const reach = new Set(calls[caller]);
    for (const one of reach) for (const next of calls[one]) reach.add(next);
    return reach;
  };
  return [...reachOf(part)]
    .filter((callee) => !reachOf(callee).has(part))
    .map((callee) => CLASS_PARTS.indexOf(callee));
}

/** The student's classes alone, as their own `main` would see them. */
export const inclusionOf = ({ included, usesStd }: Shape): string => `#include <iostream>
#include <string>
${usesStd ? 'using namespace std;\n' : ''}#define main wt_unused_main
${included.map((file) => `#include "${file}"`).join('\n')}
#undef main
`;

export const COMPILER_FLAGS = [
  '-std=c++17',
  '-w',
  // Running off the end of a function may work by luck. With these two it always stops there, as it does on a Mac.
  '-fsanitize=return',
  '-fsanitize-undefined-trap-on-error',
  // A Mac's library hides random_shuffle from C++17.
  '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
];
/** The test reads private members, so that a faulty getCard or << fails only itself. */
export const TEST_FLAG = '-fno-access-control';
export const TEST_PROGRAM = 'war_table_test';

export function commandFor({ compiled }: Shape): string {
  const names = [TEST_FILE, ...compiled].map((file) => (/^\w[\w.+-]*$/.test(file) ? file : `"./${file}"`));
  return `g++ ${[...COMPILER_FLAGS, TEST_FLAG, ...names].join(' ')} -o ${TEST_PROGRAM} && ./${TEST_PROGRAM}`;
}

export function testFileFor(shape: Shape): string {
  const { constructions, deck, slots } = shape;
  const rows = CLASS_PARTS.map(
    (part) => `    {"${part}", ${testOf(part, shape)}, {${calleesOf(part, shape).join(', ')}}},`,
  );
  const access =
    constructions.length > 0
      ? `namespace wt {\n${cardAccess(shape)}\n${deck && slots ? deckAccess(shape) : ''}\n}\n\n${tests}`
      : '';
  return `// War Table's test of your Card Wars classes. Put it beside them, and run:
//   ${commandFor(shape)}

${runner}
${inclusionOf(shape)}
${standInsOf(shape).join('\n')}

${access}
namespace wt {
void listParts() {
  ways = ${constructions.length};
  parts = {
${rows.join('\n')}
  };
}
}

int main(int count, char **words) {
  wt::listParts();
  return wt::runAll(count, words);
}
`;
}
