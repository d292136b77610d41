// Draws a position: cells and stones, tokens, or a graph, with its regions tinted.
import {svg} from './dom.js';
import {UNIT, VERTEX_RADIUS, arrowhead, centreOf, distance, place, routesOf} from './shapes.js';
import {spell} from './typeset.js';

/** @typedef {import('./types.js').Diagram} Diagram */
/** @typedef {import('./types.js').Site} Site */
/** @typedef {import('./verdicts.js').NamedRegion} NamedRegion */

/** @type {Record<string, string | undefined>} */
const MARK_CLASSES =
    {'#': 'blocked', 'x': 'left', 'o': 'right', 'e': 'either', 'L': 'left-only', 'R': 'right-only'};

/** @type {Record<string, string | undefined>} */
const MARK_NAMES = {
  '.': 'Empty', '#': 'Blocked', 'x': 'Left', 'o': 'Right', 'e': 'Either', 'L': 'Left only',
  'R': 'Right only',
};

/**
 * @param {string} mark
 * @returns {string}
 */
export function markClass(mark) {
  return MARK_CLASSES[mark] || 'plain';
}

/**
 * @param {import('./types.js').Brush} brush
 * @returns {boolean} Whether it is a piece of a plugin's own, which only its letter tells apart.
 */
function isLettered({letter, mark}) {
  return letter !== mark && letter !== '.' && letter !== '#';
}

/**
 * @param {import('./types.js').Brush} brush
 * @returns {string}
 */
export function brushName(brush) {
  return MARK_NAMES[brush.letter === '.' ? '.' : brush.mark] || brush.letter;
}

/**
 * @param {import('./types.js').Brush} brush
 * @returns {string}
 */
export function cellName(brush) {
  return isLettered(brush) ? brush.letter : brushName(brush);
}

/**
 * Left's is solid, Right's is a ring, and one that is either's is a ring with a dot.
 * @param {Site} site
 * @returns {import('./dom.js').Child[]}
 */
function cell({mark, letter}) {
  return [
    svg('rect', {class: 'square', x: -UNIT / 2, y: -UNIT / 2, width: UNIT, height: UNIT}),
    'xoe'.includes(mark) && svg('circle', {class: 'stone', r: 28}),
    mark === 'e' && svg('circle', {class: 'dot', r: 12}),
    isLettered({letter, mark}) && svg('text', {class: 'letter'}, letter),
  ];
}

/**
 * @param {Site} site
 * @returns {import('./dom.js').Child[]}
 */
function token({mark, name}) {
  return [mark === '#' ? svg('text', {class: 'heap', x: -30}, name === '0' ? 'empty' : name) :
    svg('circle', {class: 'token', r: 36})];
}

/**
 * @param {Site} site
 * @returns {import('./dom.js').Child[]}
 */
function vertex({mark, name}) {
  const isLong = name.length > 3;
  return [
    svg('circle', {class: 'reach', r: VERTEX_RADIUS + 10}),
    svg('circle', {class: 'vertex', r: VERTEX_RADIUS}),
    svg('text', {class: isLong ? 'name beside' : 'name', y: isLong ? 34 : 0}, name),
    mark === 'L' || mark === 'R' ? svg('text', {class: 'owner', x: -26, y: -22}, mark) : null,
  ];
}

/**
 * @param {Diagram} diagram
 * @returns {SVGElement[]}
 */
function coordinates({sites}) {
  return sites.flatMap((site) => {
    const {x, y} = place(site);
    const [, column, row] = /^([a-z]*)(\d*)/.exec(site.name) || [];
    return [
      ...(site.y === 0 ? [svg('text', {class: 'coordinate', x, y: y + 72}, column)] : []),
      ...(site.x === 0 ? [svg('text', {class: 'coordinate', x: x - 72, y}, row)] : []),
    ];
  });
}

/**
 * A region's letter; and its value and temperature, if there is room.
 * @param {Diagram} diagram
 * @param {NamedRegion} region
 * @param {boolean} inFull
 * @returns {SVGElement[]}
 */
function regionLabel({sites, style}, region, inFull) {
  if (style === 'tokens') return [svg('text', {class: 'region-letter', x: -85}, region.letter)];
  if (region.sites.length === 0) return [];
  const points = region.sites.map((index) => place(sites[index]));
  const corner = points.reduce((a, b) => b.y < a.y || (b.y === a.y && b.x < a.x) ? b : a);
  const inset = style === 'cells' ? -35 : 30;
  const letter = svg('text',
      {class: 'region-letter', x: corner.x + inset, y: corner.y + inset}, region.letter);
  const empty = region.sites.filter((index) => sites[index].mark === '.');
  const value = spell(region.value.text);
  if (!inFull || style !== 'cells' || empty.length === 0 || value.length > 14) return [letter];
  const centre = centreOf(points);
  const {x, y} = empty.map((index) => place(sites[index]))
      .reduce((a, b) => distance(b, centre) < distance(a, centre) ? b : a);
  const size = Math.min(28, 140 / value.length);
  return [
    letter,
    svg('text', {'class': 'region-value', x, 'y': y - 4, 'font-size': size}, value),
    svg('text', {class: 'region-heat', x, y: y + 26}, `t = ${spell(region.temperature.text)}`),
  ];
}

/**
 * @param {Diagram} diagram
 * @param {import('./layout.js').Frame} frame
 * @param {NamedRegion[]} regions
 * @param {boolean} isEdited If so, sites and edges are controls, and regions are labelled in full.
 * @returns {SVGElement[]}
 */
export function drawDiagram(diagram, frame, regions, isEdited) {
  const {style, sites, edges} = diagram;
  const tints = new Map(regions.flatMap(({sites: held, tint}) => held.map((i) => [i, tint])));
  const tabindex = style === 'cells' ? -1 : 0;
  /** @type {(key: string, label: string) => import('./dom.js').Traits} */
  const control = (key, label) => isEdited && style !== 'tokens' ?
    {'role': 'button', tabindex, 'aria-label': label, 'data-key': key} : {};

  const lines = routesOf(diagram).map(({path, end, beforeEnd}, index) => {
    const {from, to, mark} = edges[index];
    const label = `Edge from ${sites[from].name} to ${sites[to].name}` +
        (mark === '.' ? '' : `: ${brushName(edges[index])}`);
    return svg('g',
        {'class': `edge ${markClass(mark)}`, 'data-edge': index, ...control(`e${index}`, label)},
        svg('path', {class: 'reach', d: path}), svg('path', {class: 'line', d: path}),
        diagram.directed && arrowhead(beforeEnd, end, markClass(mark)));
  });

  const shapes = sites.map((site, index) => {
    const {x, y} = place(site);
    const traits = {
      'data-site': index,
      'data-name': site.name,
      ...control(`s${site.name}`, `${site.name}: ${cellName(site)}`),
    };
    if (style === 'ground' && index === 0) {
      const strip = {x: frame.left * UNIT, y, width: (frame.right - frame.left) * UNIT};
      return svg('g', {class: 'site ground', ...traits},
          svg('rect', {class: 'soil', ...strip, height: 40}),
          svg('rect', {class: 'surface', ...strip, height: 5}));
    }
    const draw = style === 'cells' ? cell : style === 'tokens' ? token : vertex;
    return svg('g', {
      class: `site ${markClass(site.mark)} ${tints.get(index) || ''}`,
      transform: `translate(${x} ${y})`,
      ...traits,
    }, ...draw(site));
  });

  return [
    ...lines, ...shapes, ...(style === 'cells' ? coordinates(diagram) : []),
    ...regions.flatMap((region) => regionLabel(diagram, region, isEdited)),
  ];
}
