// Builds elements. Text only ever becomes a text node or an attribute, so it cannot become markup.

/** @typedef {Node | string | null | false} Child */
/** @typedef {Record<string, string | number | boolean | null | ((event: any) => void)>} Traits */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Traits} traits Attributes, and listeners under the names of their events.
 * @param {Child[]} children
 * @returns {T}
 */
function dress(element, traits, children) {
  for (const [name, value] of Object.entries(traits)) {
    if (typeof value === 'function') {
      element.addEventListener(name, value);
    } else if (value !== null && value !== false) {
      element.setAttribute(name, value === true ? '' : String(value));
    }
  }
  fill(element, children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Traits} traits
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function html(tag, traits = {}, ...children) {
  return dress(document.createElement(tag), traits, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Traits} traits
 * @param {Child[]} children
 * @returns {SVGElementTagNameMap[K]}
 */
export function svg(tag, traits = {}, ...children) {
  return dress(document.createElementNS('http://www.w3.org/2000/svg', tag), traits, children);
}

/**
 * Replaces an element's children. If the focus was on one with a `data-key`, it passes to the new
 * one with that key, so that a redrawing does not lose the keyboard's place.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, children) {
  const focused = document.activeElement;
  const key = focused && element.contains(focused) ? focused.getAttribute('data-key') : null;
  const fragment = document.createDocumentFragment();
  for (const child of children) if (child) fragment.append(child);
  element.replaceChildren(fragment);
  if (key === null) return;
  const heir = element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({preventScroll: true});
}

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} '${id}'`);
  return element;
}

/**
 * @param {Child} label
 * @param {() => void} act
 * @param {Traits} traits
 * @returns {HTMLButtonElement}
 */
export function button(label, act, traits = {}) {
  const key = String(traits['aria-label'] || (typeof label === 'string' ? label : ''));
  return html('button', {type: 'button', 'data-key': key, click: () => act(), ...traits}, label);
}

/**
 * Buttons of which one is pressed.
 * @template {string} T
 * @param {string} name
 * @param {[T, Child][]} choices Each one's value and label.
 * @param {string} chosen
 * @param {(choice: T) => void} choose
 * @returns {HTMLElement}
 */
export function segments(name, choices, chosen, choose) {
  const buttons = choices.map(([value, label]) => button(label, () => choose(value), {
    'aria-pressed': String(value === chosen),
    'data-key': `${name} ${value}`,
  }));
  return html('div', {class: 'segments', role: 'group', 'aria-label': name}, ...buttons);
}

/**
 * A failure as the server words it. Its later lines point at the place, so they keep their spaces.
 * @param {string} message
 * @returns {HTMLElement}
 */
export function failure(message) {
  const [first, ...rest] = message.split('\n');
  return html('div', {class: 'failure', role: 'alert'}, first,
      rest.length > 0 && html('pre', {}, rest.join('\n')));
}

/**
 * A whole number, with buttons to lower and raise it.
 * @param {string} name
 * @param {number} value
 * @param {number} least
 * @param {number} most
 * @param {(value: number) => void} set
 * @returns {HTMLElement}
 */
export function stepper(name, value, least, most, set) {
  /** @type {HTMLInputElement} */
  const input = html('input', {
    'type': 'number', 'min': least, 'max': most, value, 'required': true, 'aria-label': name,
    'data-key': name,
    'change': () => input.reportValidity() && set(input.valueAsNumber),
  });
  return html('span', {class: 'stepper'}, html('span', {}, name),
      button('−', () => set(value - 1), {'aria-label': `${name} less`, 'disabled': value <= least}),
      input,
      button('+', () => set(value + 1), {'aria-label': `${name} more`, 'disabled': value >= most}));
}
