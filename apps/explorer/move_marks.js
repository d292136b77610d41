// A player's moves on the board: a badge for each, and its shape while it is pointed at.
import {svg} from './dom.js';
import {UNIT, arrowhead, centreOf, distance, place, routesOf, towards} from './shapes.js';
import {spell} from './typeset.js';
import {RESULT_SIGNS, bestFirst} from './verdicts.js';

/** @typedef {import('./types.js').Diagram} Diagram */
/** @typedef {import('./types.js').Point} Point */
/** @typedef {import('./verdicts.js').Option} Option */

/**
 * A place to click, and the moves that it stands for, best first.
 * @typedef {{at: Point, options: Option[], isLast: boolean}} Spot
 */

/**
 * @param {Diagram} diagram
 * @param {Option} option
 * @param {(touch: import('./types.js').Touch) => boolean} test
 * @returns {Point[]}
 */
function touched({sites}, {move}, test) {
  return move.geometry.sites.filter(test).map(({index}) => place(sites[index]));
}

/**
 * @param {Diagram} diagram
 * @param {Option} option
 * @returns {Point[]} Where a piece starts and stops, and what it shoots at; empty for other moves.
 */
function journey(diagram, option) {
  const [from, to, shots] = ['from', 'to', 'arrow'].map((wanted) =>
    touched(diagram, option, ({role}) => role === wanted));
  return from.length === 1 && to.length === 1 ? [...from, ...to, ...shots] : [];
}

/**
 * @param {import('./types.js').Cut} cut
 * @returns {Point[]}
 */
function endsOf(cut) {
  return [cut.from, cut.to].map(([x, y]) => place({x, y}));
}

/**
 * @param {Diagram} diagram
 * @param {Option[]} options
 * @returns {Point[][]} For each, the places to click in turn. None if it is not on the board.
 */
function clicksOf(diagram, options) {
  const routes = routesOf(diagram);
  const chosen = options.map((option) =>
    touched(diagram, option, (touch) => touch.chosen));
  // In Nim one points at the first token to go, but in Kayles that would not tell the moves apart.
  const firsts = chosen.map((points) =>
    centreOf(points.filter((a) => !points.some((b) => b.y === a.y && b.x < a.x))));
  const byFirstToken = diagram.style === 'tokens' &&
      new Set(firsts.map(({x, y}) => `${x} ${y}`)).size === options.length;
  return options.map((option, i) => {
    const {edges, cuts} = option.move.geometry;
    const path = journey(diagram, option);
    const edge = edges.find((touch) => touch.chosen);
    if (edge) return [routes[edge.index].middle];
    if (path.length > 2) return path;
    if (path.length === 2) return [towards(path[1], path[0], UNIT / 2)];
    if (chosen[i].length > 0) return [byFirstToken ? firsts[i] : centreOf(chosen[i])];
    const rest = cuts.length > 0 ? cuts.flatMap(endsOf) : touched(diagram, option, () => true);
    return rest.length > 0 ? [centreOf(rest)] : [];
  });
}

/**
 * @param {Diagram} diagram
 * @param {Option[]} options
 * @param {number} step How many clicks of the move have been made.
 * @returns {Spot[]} In the order of reading.
 */
export function spotsOf(diagram, options, step) {
  const sorted = bestFirst(options);
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  clicksOf(diagram, sorted).forEach((clicks, i) => {
    const at = clicks[step];
    if (!at) return;
    const key = `${Math.round(at.x / 10)} ${Math.round(at.y / 10)}`;
    const spot = spots.get(key) || {at, options: [], isLast: true};
    spot.options.push(sorted[i]);
    spot.isLast = spot.isLast && clicks.length === step + 1;
    spots.set(key, spot);
  });
  return [...spots.values()].sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x);
}

/**
 * @param {Option} option
 * @returns {string}
 */
export function describe({move, result, leaves}) {
  return move.name + (result === 'open' ? '' : ` ${result}`) +
      (leaves && leaves.text.length <= 80 ? `, leaving ${leaves.text}` : '');
}

/**
 * @param {Diagram} diagram
 * @param {Spot} spot
 * @param {Spot[]} spots All that are on show, which limit its size.
 * @param {import('./dom.js').Traits} listeners
 * @returns {SVGElement}
 */
export function drawBadge(diagram, spot, spots, listeners) {
  const {at, options} = spot;
  const [option] = options;
  const isGraph = diagram.style === 'graph' || diagram.style === 'ground';
  const isOnVertex = isGraph && diagram.sites.some((site) => distance(place(site), at) < 1);
  const height = isGraph ? 26 : diagram.style === 'tokens' ? 50 : 36;
  const value = options.length === 1 && option.leaves ? spell(option.leaves.text) : '';
  const width = height * (0.95 + 0.3 * value.length);
  const isCrowded = spots.some((other) => other !== spot &&
      Math.abs(other.at.y - at.y) < height && Math.abs(other.at.x - at.x) < width + 2);
  const path = spot.isLast && options.length === 1 && !isGraph ? journey(diagram, option) : [];
  // Between two pieces, or on an edge, a wide badge would hide what the move is about.
  const room = diagram.style === 'tokens' ? 0 :
    path.length === 2 || (isGraph && !isOnVertex) ? 0.56 * UNIT : UNIT;
  const hasLabel = value !== '' && width <= room && !isCrowded;
  const shown = hasLabel ? width : height;
  const y = isOnVertex ? -34 : 0;
  const tip = path.length === 2 && towards({x: 0, y: 0}, {x: path[1].x - at.x, y: path[1].y - at.y},
      Math.abs(path[1].x - at.x) > 1 ? shown / 2 + 16 : height / 2 + 16);
  return svg('g', {
    'class': `badge ${option.result} ${option.player}`,
    'transform': `translate(${at.x} ${at.y})`,
    'role': 'button',
    'tabindex': -1,
    'aria-label': options.length === 1 ? describe(option) :
      `${options.length} moves; the best is ${describe(option)}`,
    'data-key': `badge ${Math.round(at.x)} ${Math.round(at.y)}`,
    ...listeners,
  },
  svg('circle', {class: 'reach', r: isGraph || diagram.style === 'tokens' ? 25 : 34}),
  tip && arrowhead({x: 0, y: 0}, tip, option.player),
  svg('rect', {x: -shown / 2, y: y - height / 2, width: shown, height, rx: height / 2}),
  svg('text', {y, 'font-size': height * (hasLabel ? 0.5 : 0.62)},
      RESULT_SIGNS[option.result] + (hasLabel ? `\u2009${value}` : '')));
}

/**
 * @param {Diagram} diagram
 * @param {Option} option
 * @param {number} clicks How much of a journey to draw.
 * @returns {SVGElement}
 */
export function drawShape(diagram, option, clicks = Infinity) {
  const {sites, edges, cuts} = option.move.geometry;
  const routes = edges.length > 0 ? routesOf(diagram) : [];
  const path = journey(diagram, option).slice(0, clicks);
  const chosen = touched(diagram, option, (touch) => touch.chosen);
  const line = (/** @type {Point[]} */ [a, b], /** @type {string} */ kind) =>
    svg('line', {class: kind, x1: a.x, y1: a.y, x2: b.x, y2: b.y});
  const body = diagram.style === 'cells' || diagram.style === 'tokens' ? 'piece' : 'piece small';
  // Chosen sites that are side by side join up into one piece, such as a domino.
  const pieces = path.length > 0 ? [line([path[0], path[0]], body)] : chosen.flatMap((a) =>
    chosen.filter((b) => distance(a, b) <= UNIT).map((b) => line([a, b], body)));
  const lost = clicks < Infinity ? [] : sites.filter(({role}) => role === 'removed');
  return svg('g', {class: `shape ${option.player}`},
      svg('g', {class: 'wash'}, ...pieces,
          ...edges.filter(({role}) => role !== 'changed').map(({index, role}) =>
            svg('path', {class: role === 'removed' ? 'cut' : 'band', d: routes[index].path}))),
      ...cuts.map((cut) => line(endsOf(cut), 'cut')),
      ...path.slice(1).flatMap((to, i) => [
        line([path[i], towards(to, path[i], 14)], i === 0 ? 'cut' : 'cut shot'),
        arrowhead(path[i], to, option.player),
      ]),
      ...lost.map(({index}) => {
        const {x, y} = place(diagram.sites[index]);
        const arm = diagram.style === 'cells' ? 32 : 20;
        const [left, right, top, bottom] = [x - arm, x + arm, y - arm, y + arm];
        const d = `M${left} ${top}L${right} ${bottom}M${right} ${top}L${left} ${bottom}`;
        return svg('path', {class: 'cut', d});
      }));
}
