// Lays the places of a map into the cells of a grid, so that their links are short and seldom cross.

const TRIES = 12_000;
const MOVING = 9; // how untidy it is to move a place that the players know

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

/** @typedef {{signature: string, columns: number, cells: Map<string | null, Point>}} Layout */
/** The latest of each map, by its width. @type {Map<string, Layout>} */
const latest = new Map();

/** Gives each place a cell, by simulated annealing. As a map grows, its places mostly stay where they were.
 * @param {string} map @param {(string | null)[]} places @param {[number, number][]} links @param {number} widest */
export function layOut(map, places, links, widest) {
  const [signature, before, count] = [JSON.stringify([places, links]), latest.get(`${map} ${widest}`), places.length];
  if (before?.signature === signature) return before;
  const columns = before?.columns ?? (count <= 4 ? Math.min(3, widest) : Math.ceil(count / Math.ceil(count / widest)));
  const size = columns * (Math.ceil(count / columns) + (before ? 1 : 0));
  const cells = Array.from(
    { length: size },
    (_, at) => /** @type {Point} */ ([at % columns, Math.floor(at / columns)]),
  );
  const homes = places.map((place) => before?.cells.get(place));
  const price = () => {
    const moved = homes.filter((home, at) => home && (home[0] !== cells[at][0] || home[1] !== cells[at][1]));
    return untidiness(cells.slice(0, count), links) + MOVING * moved.length;
  };
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const tries = Math.min(TRIES, 3_000_000 / (links.length * (links.length + count) + 1));
  let cost = price();
  for (let step = 0; step < tries; step++) {
    const [one, other] = [Math.floor(random() * count), Math.floor(random() * size)];
    [cells[one], cells[other]] = [cells[other], cells[one]];
    const changed = price();
    if (changed - cost < -6 * (1 - step / tries) * Math.log(random())) cost = changed;
    else [cells[one], cells[other]] = [cells[other], cells[one]];
  }
  const layout = { signature, columns, cells: new Map(places.map((place, at) => [place, cells[at]])) };
  latest.set(`${map} ${widest}`, layout);
  return layout;
}
