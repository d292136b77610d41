// A thermograph as it is drawn in the books: temperature upwards, and values growing to the left.
import {svg} from './dom.js';
import {spell} from './typeset.js';
import {PLAYERS} from './verdicts.js';

const WIDTH = 340;
const HEIGHT = 176;
const BOX = {left: 48, right: WIDTH - 12, top: 12, bottom: HEIGHT - 28};

/**
 * @param {import('./types.js').Quantity[]} quantities The most important first.
 * @param {(n: number) => number} scale
 * @param {(text: string) => number} room What a label takes along the axis.
 * @returns {{at: number, text: string}[]} As many as do not overlap.
 */
function ticks(quantities, scale, room) {
  /** @type {{at: number, text: string}[]} */
  const kept = [];
  for (const quantity of quantities) {
    const [at, text] = [scale(quantity.number), spell(quantity.text)];
    const isClear =
        kept.every((tick) => Math.abs(tick.at - at) > (room(tick.text) + room(text)) / 2);
    if (isClear && text.length <= 7) kept.push({at, text});
  }
  return kept;
}

/**
 * @param {import('./types.js').Thermograph} walls
 * @returns {SVGElement | null} None if its numbers are past what a picture can place.
 */
export function drawThermograph(walls) {
  const corners = [...walls.left, ...walls.right];
  const numbers = corners.flatMap(({value, temperature}) => [value.number, temperature.number]);
  if (corners.length === 0 || !numbers.every(Number.isFinite)) return null;
  const foot = walls.left[walls.left.length - 1];
  const values = corners.map(({value}) => value.number);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = (most - least) * 1.3 || 1;
  const hottest = Math.max(...corners.map(({temperature}) => temperature.number)) * 1.4 || 1;
  const x = (/** @type {number} */ value) =>
    (BOX.left + BOX.right) / 2 - (value - (least + most) / 2) / span * (BOX.right - BOX.left);
  const y = (/** @type {number} */ t) => BOX.bottom - t / hottest * (BOX.bottom - BOX.top);
  const points = (/** @type {import('./types.js').Corner[]} */ wall) =>
    wall.map(({value, temperature}) => `${x(value.number)},${y(temperature.number)}`).join(' ');
  const ranked = [foot, walls.left[0], walls.right[0], ...corners];
  const mast = x(foot.value.number);
  const label = `Thermograph, with its mast at ${foot.value.text}, and stops ` +
      `${walls.left[0].value.text} and ${walls.right[0].value.text}`;
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  const outline = [...walls.left, ...[...walls.right].reverse()];

  return svg('svg', {'class': 'thermograph', viewBox, 'role': 'img', 'aria-label': label},
      svg('polygon', {class: 'inside', points: points(outline)}),
      ...ticks(ranked.map((corner) => corner.temperature), y, () => 15).flatMap(({at, text}) => [
        svg('line', {class: 'rule', x1: BOX.left, x2: BOX.right, y1: at, y2: at}),
        svg('text', {class: 'end', x: BOX.left - 6, y: at}, text),
      ]),
      ...ticks(ranked.map((corner) => corner.value), x, (text) => 8 * text.length + 6).flatMap(
          ({at, text}) => [
            svg('line', {class: 'axis', x1: at, x2: at, y1: BOX.bottom, y2: BOX.bottom + 5}),
            svg('text', {x: at, y: BOX.bottom + 17}, text),
          ]),
      svg('path', {class: 'axis', d: `M${BOX.left} ${BOX.top}V${BOX.bottom}H${BOX.right}`}),
      svg('text', {class: 'end', x: BOX.left - 6, y: BOX.top + 4}, 't'),
      svg('path', {
        class: 'mast',
        d: `M${mast} ${y(foot.temperature.number)}V${BOX.top}m-5 8l5 -8l5 8`,
      }),
      ...PLAYERS.map((player) =>
        svg('polyline', {class: `wall ${player}`, points: points(walls[player])})));
}
