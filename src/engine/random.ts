const WORD = 2 ** 32;
const GOLDEN_RATIO = 0x9e3779b9;
const WARM_UP = 4;

/** A one-to-one scramble, so that neighbouring seeds and games share nothing. */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** The sfc32 generator. Links store only a seed, so the numbers that it draws must never change. */
export class Random {
  private coins = 0;
  private coinsLeft = 0;

  private constructor(
    private a: number,
    private b: number,
    private c: number,
    private counter: number,
  ) {}

  static forGame(seed: number, game: number): Random {
    const a = scramble((seed + GOLDEN_RATIO) | 0);
    const b = scramble(a ^ scramble((game + GOLDEN_RATIO) | 0));
    const random = new Random(a, b, scramble((b + GOLDEN_RATIO) | 0), 1);
    for (let turn = 0; turn < WARM_UP; turn++) random.word();
    return random;
  }

  word(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** From 0 to limit - 1. The bias, at most 52 parts in 2^32, is too small for a billion games to show. */
  below(limit: number): number {
    return Math.floor((this.word() * limit) / WORD);
  }

  /** Thirty-two coins come from each word, lowest bit first. */
  coin(): boolean {
    if (this.coinsLeft === 0) {
      this.coins = this.word() | 0;
      this.coinsLeft = 32;
    }
    const tails = (this.coins & 1) === 1;
    this.coins >>>= 1;
    this.coinsLeft--;
    return tails;
  }

  clone(): Random {
    const copy = new Random(this.a, this.b, this.c, this.counter);
    copy.coins = this.coins;
    copy.coinsLeft = this.coinsLeft;
    return copy;
  }
}
