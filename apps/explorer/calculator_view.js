// The calculator: a log of lines and their answers, with explanations shown a step at a time.
import {linkTo, writeAddress} from './address.js';
import {catalogue} from './catalogue.js';
import {button, byId, fill, html} from './dom.js';
import {linkExport, openExports, pictureExports} from './exports.js';
import {measures, outcomeLine} from './findings.js';
import {Job} from './job.js';
import {drawThermograph} from './thermograph.js';
import {typeset, typesetWithin} from './typeset.js';

/** @typedef {import('./types.js').Answer} Answer */

const EXAMPLES = [
  '{4|2||0|-1} + 1/2', 'explain({-1,0,*|1,*})', 'explain(^ + ^ >= *)', 'domineering("3x4")',
  'atomic_weight({0|^*})', 'born_by(2)', '(omega + 1) / 2', 'help',
];
const MOST_SUGGESTIONS = 8;

/**
 * The server keeps no names, so it replays earlier lines. Only some can matter to a new one.
 * @param {string[]} lines
 * @param {string} line
 * @returns {string[]} Those that may name a value, and all that come before a use of `_`.
 */
function linesNeeded(lines, line) {
  const lastUse = [...lines, line].map((text) => /(^|[^A-Za-z])_/.test(text)).lastIndexOf(true);
  return lines.filter((text, i) => i < lastUse || text.includes('='));
}

/**
 * @param {string[]} sentences
 * @returns {HTMLElement}
 */
function stepByStep(sentences) {
  const steps = sentences.map((sentence, i) => html('li',
      {class: sentence.startsWith(' ') ? 'within' : null, hidden: i > 0},
      ...typesetWithin(sentence.trim())));
  const count = html('span', {class: 'hint'});
  let shown = 0;
  const reveal = (/** @type {number} */ wanted) => {
    shown = Math.min(wanted, steps.length);
    steps.forEach((step, i) => step.hidden = i >= shown);
    count.textContent = `Step ${shown} of ${steps.length}`;
    controls.hidden = shown === steps.length;
  };
  const controls = html('div', {class: 'controls'},
      button('Next step', () => reveal(shown + 1), {class: 'primary'}),
      button('All steps', () => reveal(steps.length)), count);
  reveal(1);
  return html('div', {}, html('ol', {'class': 'steps', 'aria-live': 'polite'}, ...steps), controls);
}

/**
 * @param {string} line
 * @param {Answer} answer
 * @returns {import('./dom.js').Child[]}
 */
function answerOf(line, answer) {
  const {kind, value, steps, outcome, temperature, thermograph} = answer;
  if (kind === 'nothing') return [];
  if (kind === 'text') {
    // Other texts, such as sign expansions, are not in the notation of values.
    const isExplanation = /(^|;)\s*explain\s*\([^;]*$/i.test(line);
    // The last line of a shortened text may break off in the middle of a value.
    const lines = value.shortened ? [...steps.slice(0, -1), '(shortened)'] : steps;
    return [isExplanation ? stepByStep(lines) :
      html('pre', {}, steps.join('\n'), value.shortened ? '… (shortened)' : '')];
  }
  const isHot = temperature !== null && temperature.number > 0;
  return [
    html('div', {}, html('p', {class: `headline ${value.text.length > 40 ? 'long' : 'middling'}`},
        typeset(value)), outcome && outcomeLine(outcome), isHot && measures(answer)),
    thermograph && (isHot || kind === 'thermograph') && drawThermograph(thermograph),
  ];
}

export class CalculatorView {
  constructor() {
    /** @type {string[]} Those that were answered. */
    this.lines = [];
    /** How many lines back the input has been recalled from. */
    this.recalled = 0;
    this.log = byId('log', HTMLElement);
    this.input = byId('expression', HTMLInputElement);
    this.job = new Job(byId('calculator-status', HTMLElement));
    this.job.retry = () => this.submit();
    byId('calculate', HTMLElement).addEventListener('submit', (event) => {
      event.preventDefault();
      this.submit();
    });
    byId('clear-log', HTMLElement).addEventListener('click',
        () => this.open(new URLSearchParams()));
    this.input.addEventListener('input', () => this.suggest());
    this.input.addEventListener('keydown', (event) => this.recall(event));
  }

  /** @returns {import('./address.js').Fields} */
  fields() {
    /** @type {import('./address.js').Fields} */
    const fields = this.lines.map((line) => ['line', line]);
    return [['view', 'calculator'], ...fields];
  }

  /** @param {URLSearchParams | null} address None to carry on as it was left. */
  async open(address) {
    this.suggest();
    if (address) {
      this.job.forget();
      this.lines = [];
      fill(this.log, []);
      for (const line of address.getAll('line')) {
        this.input.value = line;
        if (!await this.submit()) return;
      }
    }
    writeAddress(this.fields());
  }

  close() {
    this.job.forget();
  }

  /** @returns {Promise<boolean>} Whether it was answered. If not, the line stays to be mended. */
  async submit() {
    const line = this.input.value;
    if (!line.trim()) return false;
    /** @type {Answer[]} */
    const answers = [];
    const earlier = linesNeeded(this.lines, line);
    const isAnswered = await this.job.ask('calculate', {line, earlier}, (event) => {
      if (event.event === 'answer') answers.push(event);
    });
    if (!isAnswered) return false;
    this.lines = [...this.lines, line];
    this.recalled = 0;
    this.log.append(...answers.map((answer) => this.entry(line, answer)));
    if (this.input.value === line) this.input.value = '';
    this.suggest();
    this.input.scrollIntoView({block: 'nearest'});
    writeAddress(this.fields());
    return true;
  }

  /**
   * @param {string} line
   * @param {Answer} answer
   * @returns {HTMLElement}
   */
  entry(line, answer) {
    const {kind, value, command, thermograph} = answer;
    const isWhole = kind !== 'text' && kind !== 'nothing' && !value.shortened;
    const isGame = isWhole && kind === 'game';
    const sum = [{ruleset: 'value', position: value.text}];
    const exports = [
      linkExport(this.fields()),
      {label: 'Command', text: command},
      ...(isWhole ? [{label: 'Text', text: value.text}] : []),
      ...(isWhole && value.latex ? [{label: 'LaTeX', text: value.latex}] : []),
      ...(isGame && thermograph ? [
        ...pictureExports('Thermograph', {kind: 'thermograph', sum}),
        ...pictureExports('Tree', {kind: 'tree', sum}),
      ] : []),
    ];
    const href = linkTo([['game', 'value'], ['position', value.text]]);
    return html('article', {class: 'card entry'},
        html('header', {}, html('code', {}, line),
            isGame && thermograph && html('a', {class: 'button', href}, 'Play'),
            button('Export', () => openExports(exports))),
        html('div', {class: 'answer'}, ...answerOf(line, answer)));
  }

  /** Offers the functions that start with the word being typed; or examples, to start with. */
  suggest() {
    const {value} = this.input;
    const [word] = /[A-Za-z_]{2,}$/.exec(value) || [''];
    const names = catalogue.functions.filter((name) => word && name.startsWith(word.toLowerCase()));
    const offer = (/** @type {string} */ text) => button(text, () => {
      this.input.value = value.slice(0, value.length - word.length) + text;
      this.input.focus();
      if (value) this.suggest();
      else this.submit();
    });
    fill(byId('suggestions', HTMLElement),
        (value ? names.slice(0, MOST_SUGGESTIONS) : EXAMPLES).map(offer));
  }

  /** @param {KeyboardEvent} event */
  recall(event) {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const wanted = this.recalled + (event.key === 'ArrowUp' ? 1 : -1);
    if (wanted < 0 || wanted > this.lines.length) return;
    this.recalled = wanted;
    this.input.value = this.lines[this.lines.length - wanted] || '';
  }
}
