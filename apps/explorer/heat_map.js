// The rows of a table, as a heat map or as a list. Each is a link to its position.
import {html} from './dom.js';
import {spell, typeset} from './typeset.js';
import {OUTCOME_MEANINGS} from './verdicts.js';

/** @typedef {import('./types.js').Row} Row */
/** @typedef {(row: Row) => string} Link */

/** The columns that are in the notation of values. */
const VALUE_COLUMNS = ['value', 'left_stop', 'right_stop', 'mean', 'temperature'];

/**
 * @param {Row} row
 * @param {string} column
 * @param {number} most
 * @returns {import('./dom.js').Child}
 */
function content({cells, error}, column, most) {
  const cell = cells[column];
  if (error || !cell) return error ? '!' : '';
  return VALUE_COLUMNS.includes(column) ? typeset(cell, most) : cell.text;
}

/**
 * @param {Row} row
 * @param {string} column
 * @returns {number | null} What it is shaded by, if not by its outcome.
 */
export function heatOf({cells}, column) {
  const cell = cells[column];
  const isMeasure = column !== 'value' && column !== 'genus';
  return isMeasure && cell && typeof cell.number === 'number' ? cell.number : null;
}

/**
 * @param {Row[]} rows
 * @param {string} column
 * @param {Link} link
 * @returns {HTMLElement[]}
 */
export function heatMap(rows, column, link) {
  const heat = (/** @type {Row} */ row) => Number(heatOf(row, column));
  const shaded = rows.filter((row) => heatOf(row, column) !== null)
      .sort((a, b) => heat(a) - heat(b));
  const ends = shaded.length > 0 ? [shaded[0], shaded[shaded.length - 1]] : [];
  const [least, most] = ends.map(heat);

  const tile = (/** @type {Row} */ row, /** @type {boolean} */ isNamed) => {
    const {outcome, [column]: cell} = row.cells;
    const isShaded = heatOf(row, column) !== null;
    const title = `${row.position}: ${row.error || (cell ? cell.text : '')}`;
    const kind = row.error ? 'refused' : isShaded ? 'shaded' :
      outcome && ends.length === 0 ? `outcome-${outcome.text}` : '';
    const element = html('a',
        {'class': `tile ${kind}`, 'href': link(row), title, 'data-key': row.position},
        isNamed && html('small', {}, row.position), content(row, column, 20),
        outcome && column !== 'outcome' && !isShaded ? html('i', {}, outcome.text) : null);
    const share = (heat(row) - least) / (most - least || 1);
    if (isShaded) element.style.setProperty('--heat', String(share));
    return element;
  };

  const outcomes = new Set(rows.map(({cells: {outcome}}) => outcome && outcome.text));
  const [low, high] = ends.map(({cells}) => spell((cells[column] || {text: ''}).text));
  const legend = html('p', {class: 'legend'}, ...(ends.length > 0 ?
    [html('span', {}, low, html('span', {class: 'ramp'}), high)] :
    Object.entries(OUTCOME_MEANINGS).filter(([letter]) => outcomes.has(letter)).map(
        ([letter, meaning]) =>
          html('span', {}, html('b', {class: `class outcome-${letter}`}, letter), meaning))));

  const byPlace = new Map(rows.map((row) => [String(row.place), row]));
  const [downs, acrosses] = [0, 1].map((axis) =>
    [...new Set(rows.map(({place}) => place ? place[axis] : 0))].sort((a, b) => a - b));
  if (downs.length < 2 || byPlace.size < rows.length || rows.some(({place}) => !place)) {
    return [html('div', {class: 'tiles'}, ...rows.map((row) => tile(row, true))), legend];
  }
  const matrix = html('table', {class: 'matrix'},
      html('tr', {}, html('td'), ...acrosses.map((n) => html('th', {scope: 'col'}, String(n)))),
      ...downs.map((down) => html('tr', {}, html('th', {scope: 'row'}, String(down)),
          ...acrosses.map((across) => {
            const row = byPlace.get(String([down, across]));
            return html('td', {}, row ? tile(row, false) : html('span', {class: 'tile'}, '…'));
          }))));
  return [html('div', {class: 'scroll'}, matrix), legend];
}

/**
 * @param {Row[]} rows
 * @param {string[]} columns
 * @param {Link} link
 * @returns {HTMLElement[]}
 */
export function rowList(rows, columns, link) {
  return [html('table', {class: 'list'},
      html('tr', {}, ...['position', ...columns].map((name) => html('th', {}, name))),
      ...rows.map((row) => html('tr', {},
          html('td', {}, html('a', {'href': link(row), 'data-key': row.position}, row.position)),
          ...(row.error ? [html('td', {colspan: columns.length}, row.error)] :
            columns.map((column) => html('td', {}, content(row, column, 200)))))))];
}
