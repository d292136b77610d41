// Where the parts of a diagram lie in its picture, whose y is downwards.
import {svg} from './dom.js';

/** @typedef {import('./types.js').Point} Point */
/** @typedef {import('./types.js').Diagram} Diagram */

/** The side of a cell. */
export const UNIT = 100;
export const VERTEX_RADIUS = 20;

/**
 * @param {Point} point In the diagram.
 * @returns {Point}
 */
export function place({x, y}) {
  return {x: x * UNIT, y: -y * UNIT};
}

/**
 * @param {Point} a
 * @param {Point} b
 * @returns {number}
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 * @returns {Point} That far from `from`, on the way to `to`.
 */
export function towards(from, to, length) {
  const share = length / (distance(from, to) || 1);
  return {x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share};
}

/**
 * @param {Point[]} points
 * @returns {Point}
 */
export function centreOf(points) {
  const mean = (/** @type {'x' | 'y'} */ axis) =>
    points.reduce((total, point) => total + point[axis], 0) / points.length;
  return {x: mean('x'), y: mean('y')};
}

/**
 * @typedef {object} Route
 * @property {string} path
 * @property {Point} middle
 * @property {Point} end
 * @property {Point} beforeEnd A point that the path comes from as it ends.
 */

/**
 * Edges between the same two sites bow apart, and a loop stands on its site.
 * @param {Diagram} diagram
 * @returns {Route[]} One for each edge.
 */
export function routesOf({sites, edges, style, directed}) {
  const pairs = edges.map(({from, to}) => `${Math.min(from, to)} ${Math.max(from, to)}`);
  return edges.map(({from, to}, index) => {
    const a = place(sites[from]);
    const b = place(sites[to]);
    const rank = pairs.slice(0, index).filter((pair) => pair === pairs[index]).length;
    const twins = pairs.filter((pair) => pair === pairs[index]).length;
    if (from === to) {
      const size = 75 + 35 * rank;
      const beforeEnd = {x: a.x + size * 0.8, y: a.y - size};
      const end = directed ? towards(a, beforeEnd, VERTEX_RADIUS) : a;
      const controls = `${a.x - size * 0.8} ${a.y - size} ${beforeEnd.x} ${beforeEnd.y}`;
      const middle = {x: a.x, y: a.y - size * 0.75};
      return {path: `M${a.x} ${a.y}C${controls} ${end.x} ${end.y}`, middle, end, beforeEnd};
    }
    // The ground is a line, which an edge meets straight below its other end.
    if (style === 'ground' && from === 0) a.x = b.x;
    if (style === 'ground' && to === 0) b.x = a.x;
    const skipsSites = sites.some((site, i) => i !== from && i !== to &&
        distance(a, place(site)) + distance(place(site), b) < distance(a, b) + 2 &&
        !(style === 'ground' && i === 0));
    const bow = (rank - (twins - 1) / 2) * 70 + (skipsSites ? 70 : 0);
    const across = bow * (from < to ? 1 : -1) / (distance(a, b) || 1);
    const centre = centreOf([a, b]);
    const control = {x: centre.x + (b.y - a.y) * across, y: centre.y - (b.x - a.x) * across};
    const end = directed ? towards(b, control, VERTEX_RADIUS) : b;
    const path = `M${a.x} ${a.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
    return {path, middle: centreOf([centre, control]), end, beforeEnd: control};
  });
}

/**
 * @param {Point} from
 * @param {Point} tip
 * @param {string} kind
 * @returns {SVGElement}
 */
export function arrowhead(from, tip, kind) {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x) * 180 / Math.PI;
  return svg('path', {
    class: `arrowhead ${kind}`,
    d: 'M2 0L-18 -10L-18 10Z',
    transform: `translate(${tip.x} ${tip.y}) rotate(${angle})`,
  });
}
