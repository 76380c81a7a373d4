// Decimals as Java 17, on which Processing 4 runs, prints them. Its digits are nearly always the fewest that tell the
// number from its neighbours, but 2^31 as a float is 2.14748365E9, where 2.1474836E9 would do.

/** The digits, with no zeros at either end, and the power of ten of the first. */
type Digits = [digits: string, power: number];

const FORMS = { float: { bits: 24, lowestPower: -126 }, double: { bits: 53, lowestPower: -1022 } };

function trimmed(whole: bigint, powerOfLast: number): Digits {
  const digits = String(whole);
  return [digits.replace(/0+$/, ''), powerOfLast + digits.length - 1];
}

/** A whole number keeps all its digits but those that lie well below its precision. */
function wholeDigits(value: number, spareBits: number): Digits {
  const dropped = Math.floor(Math.max(spareBits, 0) * Math.log10(2));
  const unit = 10n ** BigInt(dropped);
  return trimmed((BigInt(value) + unit / 2n) / unit, dropped);
}

/** Steele and White's method: digits are taken until what is left is within half a step of the number. */
function freeDigits(mantissa: bigint, lowestBit: number, estimate: number): Digits {
  const up = (power: number): bigint => BigInt(Math.max(power, 0));
  const down = (power: number): bigint => up(-power);
  const scale = 2n ** up(lowestBit) * 10n ** down(estimate);
  const unit = 4n * 2n ** down(lowestBit) * 10n ** up(estimate);
  const isPowerOfTwo = (mantissa & (mantissa - 1n)) === 0n;
  let rest = 4n * mantissa * scale;
  let margin = isPowerOfTwo ? scale : 2n * scale;
  let whole = 0n;
  let power = estimate;
  for (; ; power--, rest *= 10n, margin *= 10n) {
    whole = whole * 10n + rest / unit;
    rest = rest % unit;
    const isLow = rest < margin;
    const isHigh = rest + margin > unit;
    // With an exponent there are at least two digits.
    const needsMore = power === estimate && (estimate < -3 || estimate >= 8 || (whole === 0n && !isHigh));
    if (needsMore || !(isLow || isHigh)) continue;
    const isNearerHigh = 2n * rest > unit || (2n * rest === unit && whole % 2n === 1n);
    return trimmed(isHigh && (!isLow || isNearerHigh) ? whole + 1n : whole, power);
  }
}

function digitsOf(value: number, type: keyof typeof FORMS): Digits {
  const { bits, lowestPower } = FORMS[type];
  let highestBit = Math.min(Math.floor(Math.log2(value)), 1023);
  if (2 ** highestBit > value) highestBit--;
  if (Number.isInteger(value) && highestBit <= 62) return wholeDigits(value, highestBit - bits - 1);
  const lowestBit = Math.max(highestBit, lowestPower) - bits + 1;
  // The tangent to log10 at 1.5, which may be one too high, as Java's is.
  const tangent = (value / 2 ** highestBit - 1.5) / (1.5 * Math.LN10) + Math.log10(1.5);
  return freeDigits(
    BigInt(value / 2 ** lowestBit),
    lowestBit,
    Math.floor(tangent + highestBit * Math.log10(2)),
  );
}

export function decimalText(value: number, type: keyof typeof FORMS): string {
  if (!Number.isFinite(value)) return String(value);
  if (value < 0 || Object.is(value, -0)) return `-${decimalText(-value, type)}`;
  if (Number.isInteger(value) && value < 1e7) return `${value}.0`;
  const [digits, power] = digitsOf(value, type);
  if (power < -3 || power >= 7) return `${digits[0]}.${digits.slice(1) || '0'}E${power}`;
  if (power < 0) return `0.${'0'.repeat(-power - 1)}${digits}`;
  return `${digits.slice(0, power + 1).padEnd(power + 1, '0')}.${digits.slice(power + 1) || '0'}`;
}
