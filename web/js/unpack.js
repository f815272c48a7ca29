// Reads what app/internal/lzma writes: the .lzma format, with a known length
// and no settings for aligned data.

/**
 * @param {Uint8Array} packed
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function unpack(packed) {
  const contextBits = packed[0];
  const header = new DataView(packed.buffer, packed.byteOffset);
  const out = new Uint8Array(header.getUint32(5, true));

  // Where each set of odds starts in the one table that holds them all.
  const isCopy = 0, isRecent = 12, notLast = 24, notSecond = 36, notThird = 48, isLong = 60;
  const slots = 72, nearBits = 328, lowBits = 456, newLength = 472, recentLength = 746, literals = 1020;
  const odds = new Uint16Array(literals + (0x300 << contextBits)).fill(1024);

  // In a typed array, since numbers this large would otherwise be boxed.
  const WIDTH = 0, CODE = 1;
  const range = Uint32Array.of(0xffffffff, header.getUint32(14));
  let read = 18;

  function widen() {
    if (range[WIDTH] < 1 << 24) {
      range[WIDTH] <<= 8;
      range[CODE] = (range[CODE] << 8) | packed[read++];
    }
  }

  /** @param {number} index */
  function bit(index) {
    const zero = odds[index];
    const split = Math.imul(range[WIDTH] >>> 11, zero) >>> 0;
    const one = range[CODE] >= split;
    if (one) {
      range[WIDTH] -= split;
      range[CODE] -= split;
      odds[index] = zero - (zero >> 5);
    } else {
      range[WIDTH] = split;
      odds[index] = zero + ((2048 - zero) >> 5);
    }
    widen();
    return one ? 1 : 0;
  }

  /** @param {number} count */
  function plain(count) {
    let value = 0;
    while (count-- > 0) {
      range[WIDTH] >>>= 1;
      value <<= 1;
      if (range[CODE] >= range[WIDTH]) {
        range[CODE] -= range[WIDTH];
        value++;
      }
      widen();
    }
    return value;
  }

  /** @type {(start: number, count: number) => number} */
  const tree = (start, count) => {
    let node = 1;
    while (node < 1 << count) node = 2 * node + bit(start + node);
    return node - (1 << count);
  };

  /** @type {(start: number, count: number) => number} */
  const lowestFirst = (start, count) => {
    let value = 0;
    for (let i = 0, bits = tree(start, count); i < count; i++, bits >>= 1) value = (value << 1) | (bits & 1);
    return value;
  };

  /** @param {number} start */
  const length = (start) => (!bit(start) ? 2 + tree(start + 2, 3) : !bit(start + 1) ? 10 + tree(start + 10, 3) : 18 + tree(start + 18, 8));

  /** @param {number} size the copy's length */
  function distance(size) {
    const slot = tree(slots + 64 * Math.min(size - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const count = (slot >> 1) - 1;
    const top = (2 | (slot & 1)) << count;
    return 1 + top + (slot < 14 ? lowestFirst(nearBits + top - slot, count) : (plain(count - 4) << 4) + lowestFirst(lowBits, 4));
  }

  /** @type {(before: number, guess: number) => number} guess is −1 unless a copy has just stopped at it */
  const literal = (before, guess) => {
    const start = literals + 0x300 * (before >> (8 - contextBits));
    let node = 1;
    for (let i = 7; i >= 0; i--) {
      const guessed = (guess >> i) & 1;
      const next = bit(start + node + (guess < 0 ? 0 : (1 + guessed) << 8));
      if (next !== guessed) guess = -1;
      node = 2 * node + next;
    }
    return node;
  };

  const recent = Int32Array.of(1, 1, 1, 1);
  for (let at = 0, state = 0; at < out.length; ) {
    if (read > packed.length) throw new Error("the download is damaged");
    const afterLiteral = state < 7;
    if (!bit(isCopy + state)) {
      out[at] = literal(at && out[at - 1], afterLiteral ? -1 : out[at - recent[0]]);
      at++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let size, back, place = 3;
    if (bit(isRecent + state)) {
      place = !bit(notLast + state) ? 0 : !bit(notSecond + state) ? 1 : 2 + bit(notThird + state);
      size = place === 0 && !bit(isLong + state) ? 1 : length(recentLength);
      back = recent[place];
      state = !afterLiteral ? 11 : size === 1 ? 9 : 8;
    } else {
      size = length(newLength);
      back = distance(size);
      state = afterLiteral ? 7 : 10;
    }
    for (; place > 0; place--) recent[place] = recent[place - 1];
    recent[0] = back;
    for (const end = at + size; at < end; at++) out[at] = out[at - back];
  }
  return out;
}
