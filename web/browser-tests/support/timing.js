// What the benchmarks share.

/**
 * The `index`-th point of a filling of the board that makes no five.
 * @param {number} index
 * @param {number} player
 */
export function point(index, player) {
  const row = Math.floor(index / 6);
  const column = 4 * Math.floor((index % 6) / 2) + (index % 2) + 2 * ((row + player) % 2);
  return `${String.fromCharCode(97 + column)}${row + 1}`;
}

/**
 * @param {number[]} times
 * @param {number} [percentile]
 */
export function summary(times, percentile = 95) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  return `median ${at(0.5)} ms, ${percentile}th percentile ${at(percentile / 100)} ms, worst ${at(1)} ms`;
}
