// The packed arrays of copsurvtree.storage.codec.

const TYPES = { int16: Int16Array, float32: Float32Array };
const MAX_BYTES = 2 ** 28;

async function inflate(text, size) {
  const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (let part; !(part = await reader.read()).done; filled += part.value.length) bytes.set(part.value, filled);
  if (filled !== size) throw new Error("an array is cut short");
  return bytes.buffer;
}

/** A function from the leading indices of an array to the numbers along its last axis. */
async function unpack({ dtype, shape, data, unit }) {
  const size = shape.reduce((a, b) => a * b, TYPES[dtype].BYTES_PER_ELEMENT);
  if (!(size <= MAX_BYTES)) throw new Error("an array is too large");
  const values = new TYPES[dtype](await inflate(data, size));
  const length = shape.at(-1);
  return (...indices) => {
    const start = length * indices.reduce((at, index, axis) => at * shape[axis] + index, 0);
    const part = values.subarray(start, start + length);
    if (!unit) return Array.from(part);
    let level = 0; // a curve is stored as whole steps of `unit`, and a negative level marks a gap
    return Array.from(part, (step) => ((level += step) < 0 ? NaN : level * unit));
  };
}

export async function unpackAll(arrays) {
  const entries = Object.entries(arrays).map(async ([name, array]) => [name, await unpack(array)]);
  return Object.fromEntries(await Promise.all(entries));
}
