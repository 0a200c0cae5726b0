// What the page is measured against. Each function is sent to the browser, and runs there.

/**
 * The search as anyone would first write it: a shuffle, a random length, random symbols and a plain
 * evaluation.
 * @param {{ tiles: number[], target: number, attempts: number }} job
 * @returns {{ seconds: number, closest: number, negative: number, voids: number }}
 */
export function textbookSearch({ tiles, target, attempts }) {
  const below = (/** @type {number} */ count) => Math.floor(Math.random() * count);
  const close = (
    /** @type {number} */ total,
    /** @type {string} */ sign,
    /** @type {number} */ group,
  ) => (sign === "+" ? total + group : sign === "-" ? total - group : total * group);
  const lengths = [4, 5, 5, 6, 6];

  /** @param {number} length */
  function evaluate(length) {
    let total = 0;
    let sign = "+";
    let group = tiles[0];
    for (let at = 1; at < length; at++) {
      const tile = tiles[at];
      const symbol = "++++----****ppppmmmmttttd"[below(25)];
      if (symbol === "p") group += tile;
      else if (symbol === "m") group -= tile;
      else if (symbol === "t") group *= tile;
      else if (symbol === "d" && group % tile === 0) group /= tile;
      else if (symbol === "d") return null;
      else {
        total = close(total, sign, group);
        sign = symbol;
        group = tile;
      }
    }
    return close(total, sign, group);
  }

  const start = performance.now();
  let [closest, negative, voids] = [Infinity, 0, 0];
  for (let made = 0; made < attempts; made++) {
    for (let last = tiles.length - 1; last > 0; last--) {
      const other = below(last + 1);
      const tile = tiles[last];
      tiles[last] = tiles[other];
      tiles[other] = tile;
    }
    const value = evaluate(lengths[below(5)]);
    if (value === null) {
      voids++;
    } else {
      if (value < 0) negative++;
      closest = Math.min(closest, Math.abs(Math.abs(value) - target));
    }
  }
  return { seconds: (performance.now() - start) / 1000, closest, negative, voids };
}

/**
 * The milliseconds that Quantum Tombola's engine works on all 900 targets. Its pauses for the sake
 * of its own page are left out.
 * @param {{ tiles: number[], call: "solverRunAllTargets" | "solverRunAllSolutions" }} job
 * @returns {number}
 */
export function quantumTombola({ tiles, call }) {
  const page = /** @type {any} */ (window);
  /** @type {(() => void)[]} */
  const steps = [];
  let isFinished = false;
  page.setTimeout = (/** @type {() => void} */ step) => steps.push(step);
  const start = performance.now();
  page[call](
    tiles,
    null,
    () => {},
    () => (isFinished = true),
    100,
    999,
  );
  while (steps.length > 0) steps.pop()?.();
  if (!isFinished) throw new Error("Quantum Tombola did not finish");
  return performance.now() - start;
}
