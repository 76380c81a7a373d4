const HALF = 2 ** 24;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;

/** The generator that java.util.Random specifies, with its 48 bits in two halves so that products stay exact. */
export class JavaRandom {
  private constructor(
    private high: number,
    private low: number,
    private spareGaussian?: number,
  ) {}

  static seeded(seed: bigint): JavaRandom {
    const bits = Number(BigInt.asUintN(48, seed));
    return new JavaRandom(Math.floor(bits / HALF) ^ MULTIPLIER_HIGH, (bits % HALF) ^ MULTIPLIER_LOW);
  }

  private next(bits: number): number {
    const low = this.low * MULTIPLIER_LOW + 11;
    const carry = Math.floor(low / HALF);
    this.high = (this.high * MULTIPLIER_LOW + this.low * MULTIPLIER_HIGH + carry) & (HALF - 1);
    this.low = low - carry * HALF;
    return (this.high << (bits - 24)) | (this.low >> (48 - bits));
  }

  float(): number {
    return this.next(24) / HALF;
  }

  double(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  /** The polar method, which makes two at a time. */
  gaussian(): number {
    const spare = this.spareGaussian;
    this.spareGaussian = undefined;
    if (spare !== undefined) return spare;
    for (;;) {
      const x = 2 * this.double() - 1;
      const y = 2 * this.double() - 1;
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const scale = Math.sqrt((-2 * Math.log(square)) / square);
      this.spareGaussian = y * scale;
      return x * scale;
    }
  }

  clone(): JavaRandom {
    return new JavaRandom(this.high, this.low, this.spareGaussian);
  }
}
