// A range of positions, whose table fills as its rows arrive.
import {linkTo, writeAddress} from './address.js';
import {catalogue, rulesetOf, rulesetPicker} from './catalogue.js';
import {button, byId, fill, html, segments} from './dom.js';
import {linkExport, openExports, pictureExports} from './exports.js';
import {heatMap, heatOf, rowList} from './heat_map.js';
import {Job} from './job.js';

const REDRAW_MILLISECONDS = 80;

/**
 * @param {string} name
 * @returns {string} A range that is quick to work out.
 */
function rangeFor(name) {
  const {editor: {kind, sites = [], count}, example} = rulesetOf(name);
  if (kind === 'heaps') return count === 1 ? '0..39' : '0..10,0..10';
  if (kind === 'size' || (kind === 'grid' && sites.length === 2)) return '1..4x1..7';
  return kind === 'graph' && !example.includes('>') ? 'path:1..12' : example;
}

export class TableView {
  constructor() {
    this.ruleset = '';
    this.isList = false;
    /** What the rows on show are the answer to, whatever has been typed since. */
    this.question = {ruleset: '', range: '', column: '', misere: false};
    /** @type {{rows: number, command: string, csv: string} | null} */
    this.head = null;
    /** @type {import('./types.js').Row[]} By index, with gaps for those that are yet to come. */
    this.rows = [];
    this.redraw = 0;
    this.range = byId('range', HTMLInputElement);
    this.column = byId('column', HTMLSelectElement);
    this.misere = byId('table-misere', HTMLInputElement);
    this.job = new Job(byId('table-status', HTMLElement));
    this.job.retry = () => this.tabulate();
    fill(this.column, catalogue.columns.map((name) => html('option', {value: name}, name)));
    this.column.addEventListener('change', () => this.tabulate());
    this.misere.addEventListener('change', () => {
      if (this.misere.checked) this.column.value = 'outcome';
      this.tabulate();
    });
    byId('tabulate', HTMLElement).addEventListener('submit', (event) => {
      event.preventDefault();
      this.tabulate();
    });
  }

  /** @returns {import('./address.js').Fields} */
  fields() {
    const {ruleset, range, column, misere} = this.question;
    return [
      ['view', 'table'], ['game', ruleset], ['range', range], ['column', column],
      ['misere', misere ? '1' : ''], ['layout', this.isList ? 'list' : ''],
    ];
  }

  /** @param {URLSearchParams | null} address None to carry on as it was left. */
  open(address) {
    if (address) {
      this.pick(address.get('game') || 'domineering');
      this.range.value = address.get('range') || rangeFor(this.ruleset);
      this.column.value = catalogue.columns.find((c) => c === address.get('column')) || 'value';
      this.misere.checked = address.get('misere') === '1';
      this.isList = address.get('layout') === 'list';
    }
    if (address || !this.head || this.arrived().length < this.head.rows) this.tabulate();
    else writeAddress(this.fields());
  }

  close() {
    this.job.forget();
  }

  /** @param {string} ruleset */
  pick(ruleset) {
    this.ruleset = ruleset;
    fill(byId('table-ruleset', HTMLElement), [rulesetPicker(ruleset, false, (name, isAnother) => {
      this.pick(name);
      if (isAnother) this.range.value = rangeFor(name);
      this.tabulate();
    })]);
  }

  columns() {
    return [...new Set(['outcome', this.question.column])];
  }

  arrived() {
    return this.rows.filter(Boolean);
  }

  tabulate() {
    const [ruleset, range, misere] = [this.ruleset, this.range.value, this.misere.checked];
    this.question = {ruleset, range, misere, column: this.column.value};
    this.head = null;
    this.rows = [];
    writeAddress(this.fields());
    this.draw();
    this.job.ask('table', {ruleset, range, misere, columns: this.columns()}, (event) => {
      if (event.event === 'table') this.head = event;
      if (event.event === 'row') this.rows[event.index] = event;
      this.redraw = this.redraw || setTimeout(() => this.draw(), REDRAW_MILLISECONDS);
    });
  }

  draw() {
    clearTimeout(this.redraw);
    this.redraw = 0;
    const {ruleset, column, misere} = this.question;
    const rows = this.arrived();
    /** @type {import('./heat_map.js').Link} */
    const link = ({position}) =>
      linkTo([['game', ruleset], ['position', position], ['misere', misere ? '1' : '']]);
    fill(byId('table-options', HTMLElement), [
      segments('Layout', [['map', 'Heat map'], ['list', 'List']], this.isList ? 'list' : 'map',
          (layout) => {
            this.isList = layout === 'list';
            writeAddress(this.fields());
            this.draw();
          }),
      button('Export', () => this.export()),
      this.head && html('span', {id: 'row-count', class: 'hint'},
          `${rows.length} of ${this.head.rows} rows`),
    ]);
    fill(byId('rows', HTMLElement), rows.length === 0 ? [] :
      this.isList ? rowList(rows, this.columns(), link) : heatMap(rows, column, link));
  }

  export() {
    const {head, question} = this;
    const rows = this.arrived();
    const isShaded = rows.some((row) => heatOf(row, question.column) !== null);
    const column = isShaded ? question.column : 'outcome';
    openExports([linkExport(this.fields()), ...(!head ? [] : [
      {label: 'Command', text: head.command},
      {
        label: rows.length < head.rows ? `CSV of ${rows.length} rows so far` : 'CSV',
        file: 'table.csv',
        text: head.csv + rows.map(({csv}) => csv).join(''),
      },
      ...pictureExports(isShaded ? 'Heat map' : 'Outcomes', {...question, kind: 'table', column}),
    ])]);
  }
}
