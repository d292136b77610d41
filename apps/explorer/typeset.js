// Sets values, which arrive in the standard notation, as they are printed in books.
import {html} from './dom.js';

/** @type {Record<string, string>} */
const SIGNS = {
  '+-': '±', '-': '−', '*': '∗', '^': '↑', '^^': '⇑', 'v': '↓', 'vv': '⇓', '<=': '≤', '>=': '≥',
};
const TOKEN = new RegExp([
  '"[^"]*"', '(?:Tiny|Miny)\\(', 'ω\\^', '[v^](?:<\\d+>|\\[\\d+\\])', '\\d+/\\d+', '\\d+',
  '[A-Za-z_]+', '\\|+', '\\+-', '\\^\\^', '[<>]=', '[^]',
].join('|'), 'y');

/**
 * @param {string} text
 * @param {number} at
 * @returns {string}
 */
function tokenAt(text, at) {
  TOKEN.lastIndex = at;
  return (TOKEN.exec(text) || [''])[0];
}

/**
 * @param {string} token
 * @returns {string}
 */
function sign(token) {
  return Object.prototype.hasOwnProperty.call(SIGNS, token) ? SIGNS[token] : token;
}

/**
 * Where the parenthesis that is open at `start` closes.
 * @param {string} text
 * @param {number} start
 * @returns {number}
 */
function closing(text, start) {
  let depth = 1;
  for (let at = start; at < text.length; ++at) {
    if (text[at] === '(') ++depth;
    if (text[at] === ')' && --depth === 0) return at;
  }
  return text.length;
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function pieces(text) {
  /** @type {(Node | string)[]} */
  const out = [];
  for (let at = 0; at < text.length;) {
    const token = tokenAt(text, at);
    at += token.length;
    if (token === 'Tiny(' || token === 'Miny(') {
      const end = closing(text, at);
      out.push(html('b', {}, token === 'Tiny(' ? '+' : '−'),
          html('sub', {}, ...pieces(text.slice(at, end))));
      at = end + 1;
    } else if (token === 'ω^' && text[at] === '(') {
      const end = closing(text, at + 1);
      out.push('ω', html('sup', {}, ...pieces(text.slice(at + 1, end))));
      at = end + 1;
    } else if (token === 'ω^') {
      const [exponent] = /^(?:ω\^(?=[ω\d]))*(?:ω|\d+)?/.exec(text.slice(at)) || [''];
      out.push('ω', exponent ? html('sup', {}, ...pieces(exponent)) : '^');
      at += exponent.length;
    } else if (/^[v^][<[]/.test(token)) {
      const order = token[1] === '<' ? token.slice(2, -1) : token.slice(1);
      out.push(sign(token[0]), html(token[0] === '^' ? 'sup' : 'sub', {}, order));
    } else if (/^\d+\/\d+$/.test(token)) {
      const [above, below] = token.split('/');
      out.push(html('span', {class: 'fraction'}, html('span', {}, above), html('span', {}, below)));
    } else if (token[0] === '|') {
      out.push(html('span', {class: 'bars'}, token), html('wbr'));
    } else if (token === ',') {
      out.push(html('span', {class: 'comma'}, token), html('wbr'));
    } else if (typeof out[out.length - 1] === 'string') {
      out[out.length - 1] += sign(token);
    } else {
      out.push(sign(token));
    }
  }
  return out;
}

/**
 * @param {import('./types.js').Value} value
 * @param {number} most The characters to show. A longer value is cut short, and marked so.
 * @returns {HTMLElement}
 */
export function typeset({text, shortened}, most = 2000) {
  const isLong = Boolean(shortened) || text.length > most;
  // The cut falls between options, since half of a number would read as another number.
  const shown = isLong ? text.slice(0, most).replace(/[^,|{[]*$/, '') : text;
  const label = isLong ? `${shown}… (shortened)` : text;
  return html('span', {class: 'value', role: 'math', 'aria-label': label, title: label},
      ...pieces(shown), isLong && html('span', {class: 'shortened'}, '… (shortened)'));
}

/**
 * A sentence, with each word that is a value or a relation typeset.
 * @param {string} sentence
 * @returns {(Node | string)[]}
 */
export function typesetWithin(sentence) {
  return sentence.split(/( +)/).map((word) =>
    /[a-uw-z]/.test(word.replace(/Tiny|Miny/g, '')) || !word.trim() ? word : typeset({text: word}));
}

/**
 * A value in characters alone, for the text of a picture.
 * @param {string} text
 * @returns {string}
 */
export function spell(text) {
  let out = '';
  for (let at = 0; at < text.length;) {
    const token = tokenAt(text, at);
    at += token.length;
    out += /^[v^][<[]/.test(token) ? sign(token[0]) + token.slice(1) : sign(token);
  }
  return out;
}
