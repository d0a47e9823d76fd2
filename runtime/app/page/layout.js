// Lays the places of a map into the cells of a grid, so that their links are short and seldom cross.

const TRIES = 12_000;

/** @typedef {[number, number]} Point */

/** @param {Point} a @param {Point} b @param {Point} c */
function side(a, b, c) {
  return Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
}

/** Whether a link would run under another place. @param {Point} a @param {Point} b @param {Point} point */
export function passesThrough(a, b, point) {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy);
  return along > 0.01 && along < 0.99 && Math.hypot(a[0] + along * dx - point[0], a[1] + along * dy - point[1]) < 0.5;
}

/** @param {Point[]} points @param {[number, number][]} links */
function untidiness(points, links) {
  let total = 0;
  const lines = links.map(([one, other]) => [points[one], points[other]]);
  for (const [index, [a, b]] of lines.entries()) {
    total += (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
    total += 12 * points.filter((point) => passesThrough(a, b, point)).length;
    total +=
      3 *
      lines.slice(index + 1).filter(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0)
        .length;
  }
  return total + 0.05 * points.reduce((sum, point) => sum + point[1], 0);
}

/** @type {Map<string, Point[]>} */
const known = new Map();

/** The cell of each place, by simulated annealing. The same map always gets the same cells.
 * @param {number} count @param {[number, number][]} links @param {number} columns @returns {Point[]} */
export function cellsFor(count, links, columns) {
  const key = JSON.stringify([count, links, columns]);
  const size = columns * Math.ceil(count / columns);
  const cells = Array.from(
    { length: size },
    (_, index) => /** @type {Point} */ ([index % columns, Math.floor(index / columns)]),
  );
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const tries = known.has(key) ? 0 : Math.min(TRIES, 3_000_000 / (links.length * (links.length + count) + 1));
  let cost = tries && untidiness(cells.slice(0, count), links);
  for (let step = 0; step < tries; step++) {
    const [one, other] = [Math.floor(random() * count), Math.floor(random() * size)];
    [cells[one], cells[other]] = [cells[other], cells[one]];
    const changed = untidiness(cells.slice(0, count), links);
    if (changed - cost < -6 * (1 - step / tries) * Math.log(random())) cost = changed;
    else [cells[one], cells[other]] = [cells[other], cells[one]];
  }
  if (!known.has(key)) known.set(key, cells.slice(0, count));
  return known.get(key) ?? [];
}
