// What is known of a game: its value, outcome, temperature, regions and thermograph.
import {html} from './dom.js';
import {drawThermograph} from './thermograph.js';
import {typeset} from './typeset.js';
import {OUTCOME_MEANINGS, PLAYERS, PLAYER_NAMES, regionsOf, resultOf} from './verdicts.js';

/** @typedef {import('./dom.js').Child} Child */

/**
 * @param {string} outcome
 * @returns {HTMLElement}
 */
export function outcomeLine(outcome) {
  return html('p', {class: 'outcome'}, html('b', {class: `class outcome-${outcome}`}, outcome),
      OUTCOME_MEANINGS[outcome]);
}

/**
 * @param {import('./types.js').ValueEvent} game
 * @returns {Child}
 */
export function measures({mean, temperature, left_stop: leftStop, right_stop: rightStop}) {
  const all = {'Mean': mean, 'Temperature': temperature, 'Left stop': leftStop,
    'Right stop': rightStop};
  return mean && html('dl', {class: 'measures'}, ...Object.entries(all).map(([name, value]) =>
    value ? html('div', {}, html('dt', {}, name), html('dd', {}, typeset(value, 40))) : null));
}

/**
 * @param {import('./types.js').KnownEvent} known
 * @param {boolean} hasOutcome
 * @returns {Child}
 */
function provedSoFar(known, hasOutcome) {
  /** @type {Child[][]} */
  const facts = [];
  if (known.at_least) facts.push(['The value is at least ', typeset(known.at_least)]);
  if (known.at_most) facts.push(['The value is at most ', typeset(known.at_most)]);
  if (known.nimber_at_least) facts.push([`The nimber is at least ${known.nimber_at_least}`]);
  if (known.nimber_at_most !== null) facts.push([`The nimber is at most ${known.nimber_at_most}`]);
  for (const player of hasOutcome ? [] : PLAYERS) {
    const [name, start, lost] = [PLAYER_NAMES[player], known.starts[player], known.losing[player]];
    if (start) facts.push([`${name} ${resultOf(start)} moving first`]);
    else if (lost.length > 0) facts.push([`Losing first moves for ${name}: ${lost.length}`]);
  }
  return facts.length > 0 && html('div', {class: 'known'}, html('h2', {}, 'Proved so far'),
      html('ul', {}, ...facts.map((fact) => html('li', {}, ...fact))));
}

/**
 * @param {import('./types.js').Analysis} analysis
 * @param {boolean} misere
 * @returns {Child[]}
 */
export function verdict({value, outcome, known}, misere) {
  const letter = outcome ? outcome.outcome : known && known.outcome;
  const genus = outcome && outcome.genus;
  const size = value && value.value.text.length > 60 ? 'long' :
    value && value.value.text.length > 16 ? 'middling' : 'short';
  return [
    html('h2', {}, misere ? 'Misère play' : 'Value'),
    !misere && html('p', {class: `headline ${size}`},
        value ? typeset(value.value, 240) : html('span', {class: 'unknown'}, '?')),
    letter ? outcomeLine(letter) : null,
    genus ? html('p', {}, 'Genus ', html('code', {}, genus)) : null,
    value ? measures(value) : known ? provedSoFar(known, Boolean(letter)) : null,
  ];
}

/**
 * @param {import('./types.js').Analysis} analysis
 * @returns {Child[]} The cards under the verdict.
 */
export function details(analysis) {
  const regions = regionsOf(analysis);
  const walls = analysis.value && analysis.value.thermograph;
  const thermograph = walls && drawThermograph(walls);
  return [
    regions.length > 0 && html('section', {class: 'card'}, html('h2', {}, 'Regions, hottest first'),
        html('table', {class: 'regions'},
            html('tr', {}, ...['Region', 'Value', 'Temperature'].map((t) => html('th', {}, t))),
            ...regions.map(({letter, tint, value, temperature}) => html('tr', {},
                html('td', {}, html('b', {class: `class ${tint}`}, letter)),
                html('td', {}, typeset(value, 80)), html('td', {}, typeset(temperature)))))),
    thermograph ? html('section', {class: 'card'}, html('h2', {}, 'Thermograph'), thermograph) :
      null,
  ];
}
