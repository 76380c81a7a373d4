// engine/random.ts and its shuffles again, word for word the same numbers.

const GOLDEN_RATIO: u32 = 0x9e3779b9;

let a: u32 = 0;
let b: u32 = 0;
let c: u32 = 0;
let counter: u32 = 0;
let coins: u64 = 0;
let coinsLeft: i32 = 0;

function scramble(word: u32): u32 {
  const first = (word ^ (word >> 16)) * 0x85ebca6b;
  const second = (first ^ (first >> 13)) * 0xc2b2ae35;
  return second ^ (second >> 16);
}

function nextWord(): u32 {
  const word = a + b + counter++;
  a = b ^ (b >> 9);
  b = c + (c << 3);
  c = rotl<u32>(c, 21) + word;
  return word;
}

export function seedRandom(seed: u32, game: u32): void {
  a = scramble(seed + GOLDEN_RATIO);
  b = scramble(a ^ scramble(game + GOLDEN_RATIO));
  c = scramble(b + GOLDEN_RATIO);
  counter = 1;
  coins = coinsLeft = 0;
  for (let turn = 0; turn < 4; turn++) inline.always(nextWord());
}

/** The next `count` coins, from the lowest bit up. The bits above them mean nothing. */
export function takeCoins(count: i32): u32 {
  let bits = coins;
  let left = coinsLeft;
  if (count > left) {
    bits |= u64(inline.always(nextWord())) << left;
    left += 32;
  }
  coins = bits >> count;
  coinsLeft = left - count;
  return u32(bits);
}

/** The generator's state is held in locals here, which keeps it in registers. */
function shuffle(cards: usize, count: i32, naively: bool): void {
  let x = a;
  let y = b;
  let z = c;
  let drawn = counter;
  for (let index = naively ? 0 : count - 1; naively ? index < count : index > 0; index += naively ? 1 : -1) {
    const word = x + y + drawn++;
    x = y ^ (y >> 9);
    y = z + (z << 3);
    z = rotl<u32>(z, 21) + word;
    const other = cards + usize((u64(word) * u32(naively ? count : index + 1)) >> 32);
    const card = load<u8>(cards + index);
    store<u8>(cards + index, load<u8>(other));
    store<u8>(other, card);
  }
  a = x;
  b = y;
  c = z;
  counter = drawn;
}

export function shuffleFairly(cards: usize, count: i32): void {
  inline.always(shuffle(cards, count, false));
}

export function shuffleNaively(cards: usize, count: i32): void {
  inline.always(shuffle(cards, count, true));
}
