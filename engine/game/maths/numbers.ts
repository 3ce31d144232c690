// Whole numbers of a fixed width. The 6502 has only bytes, so every sum in the game silently wraps at 8, 16,
// 24 or 32 bits. The engine uses ordinary numbers and says so wherever that happens.
//
// Throughout the engine, `a >> n` is a division by 2ⁿ that rounds towards minus infinity.

/** The signed byte, −128 to 127, with the same low 8 bits. */
export function wrap8(value: number): number {
  return (value << 24) >> 24;
}

/** The signed 16-bit number, −32768 to 32767, with the same low 16 bits. */
export function wrap16(value: number): number {
  return (value << 16) >> 16;
}

/** The signed 24-bit number with the same low 24 bits. */
export function wrap24(value: number): number {
  return (value << 8) >> 8;
}

/** The signed 32-bit number with the same low 32 bits. */
export function wrap32(value: number): number {
  return value | 0;
}

/** The unsigned 16-bit number, 0 to 65535, with the same low 16 bits. */
export function unsigned16(value: number): number {
  return value & 0xffff;
}

/** The high byte of a 16-bit number, 0 to 255. */
export function high(value: number): number {
  return (value >> 8) & 0xff;
}

/** The low byte of a number, 0 to 255. */
export function low(value: number): number {
  return value & 0xff;
}

/** The first hexadecimal digit of a byte. */
export function upper(byte: number): number {
  return byte >> 4;
}

/** The second hexadecimal digit of a byte. */
export function lower(byte: number): number {
  return byte & 0xf;
}

/** A fixed-point number without its fraction byte. */
export function whole(value: number): number {
  return value >> 8;
}

/** A 24-bit fixed-point number with a new whole part. The old fraction byte survives, even beside a 0. */
export function withWhole(value: number, wholePart: number): number {
  return 256 * wrap16(wholePart) + low(value);
}

/** A number with its low byte replaced. */
export function withLow(value: number, byte: number): number {
  return value - low(value) + low(byte);
}

/** `size`, negated if `negative`. Unlike JavaScript's minus sign, it never gives −0. */
export function signed(size: number, negative: boolean): number {
  return negative ? 0 - size : size;
}

export function clamp(value: number, least: number, greatest: number): number {
  return Math.max(least, Math.min(greatest, value));
}

export function isOdd(value: number): boolean {
  return (value & 1) === 1;
}

/** True for a byte of 128 or more. Testing the top bit is free on a 6502, so many bytes use it as a flag. */
export function hasTopBit(byte: number): boolean {
  return byte >= 128;
}

/**
 * Changes the sign of a 16-bit number.
 *
 * In the original it is the last few instructions of Multiply8x16, which the flight model also borrows.
 *
 * Quirk: −32768 has no positive twin in 16 bits, and comes back unchanged.
 *
 * @routine
 */
export function negate16Bit(value: number): number {
  return wrap16(-value);
}
