// The rulesets that the server knows, plugins included, and the control that picks one.
import {button, html} from './dom.js';

/** @typedef {import('./types.js').Ruleset} Ruleset */

const IMPARTIAL = 'impartial:';

/** @type {Ruleset} */
const PLAIN_VALUE = {
  name: 'value',
  summary: 'Any value or expression of the calculator',
  rules: 'A move is to one of the options of the canonical form.',
  syntax: 'An expression, such as 1/2, ^* or {3|-1}.',
  example: '{2|-1}',
  example_parameters: '',
  impartial: false,
  editor: {kind: 'text'},
};

/** @type {{rulesets: Ruleset[], columns: string[], functions: string[]}} */
export const catalogue = {rulesets: [], columns: [], functions: []};

export async function loadCatalogue() {
  const response = await fetch('api/rulesets');
  const body = await response.json();
  if (!response.ok) throw new Error(body.message);
  Object.assign(catalogue, body);
}

/**
 * @param {string} name
 * @returns {string}
 */
function withoutPrefix(name) {
  return name.startsWith(IMPARTIAL) ? name.slice(IMPARTIAL.length) : name;
}

/**
 * @param {string} name With any parameters, as in octal:0.07, and perhaps after "impartial:".
 * @returns {Ruleset} One that is edited as text, if the name is not known.
 */
export function rulesetOf(name) {
  const bare = withoutPrefix(name).split(':')[0];
  return [PLAIN_VALUE, ...catalogue.rulesets].find((ruleset) => ruleset.name === bare) ||
      {...PLAIN_VALUE, name: bare, summary: '', rules: '', syntax: '', example: ''};
}

/**
 * @param {Ruleset} ruleset
 * @returns {string}
 */
function exampleName({name, example_parameters: parameters}) {
  return parameters ? `${name}:${parameters}` : name;
}

/**
 * @param {string} name
 * @param {boolean} withValue Whether a plain value is on offer.
 * @param {(name: string, isAnother: boolean) => void} pick Also called for a variant of the same
 *     ruleset, whose positions are written alike.
 * @returns {HTMLElement}
 */
export function rulesetPicker(name, withValue, pick) {
  const ruleset = rulesetOf(name);
  const own = withoutPrefix(name);
  const prefix = own === name ? '' : IMPARTIAL;
  const names = [...catalogue.rulesets, ...(withValue ? [PLAIN_VALUE] : [])].map((r) => r.name);
  /** @type {HTMLSelectElement} */
  const select = html('select', {
    'aria-label': 'Ruleset',
    'data-key': 'ruleset',
    'change': () => pick(exampleName(rulesetOf(select.value)), true),
  }, ...[...new Set([...names, ruleset.name])].map((value) => html('option', {value}, value)));
  select.value = ruleset.name;
  /** @type {HTMLInputElement} */
  const parameters = html('input', {
    'class': 'parameters',
    'aria-label': 'Parameters',
    'data-key': 'parameters',
    'value': own.slice(ruleset.name.length + 1),
    'change': () => pick(`${prefix}${ruleset.name}:${parameters.value}`, false),
  });
  const impartial = button('Impartial', () => pick(prefix ? own : IMPARTIAL + own, false), {
    'aria-pressed': String(prefix !== ''),
    'title': 'Either player may make the moves of both',
  });
  const isPartizan = catalogue.rulesets.includes(ruleset) && !ruleset.impartial;
  return html('span', {class: 'picker'}, select, ruleset.example_parameters !== '' && parameters,
      isPartizan && impartial);
}
