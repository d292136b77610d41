// Paints and resizes a board or a strip.
import {cellName} from './diagram.js';
import {stepper} from './dom.js';

/** @typedef {import('./types.js').Brush} Brush */
/** @typedef {import('./board.js').Board} Board */

const LONGEST_SIDE = 128;

export class CellEditor {
  /**
   * @param {Board} board
   * @param {import('./types.js').Editor} editor
   */
  constructor(board, {kind, sites = [], blank = '.'}) {
    this.board = board;
    this.kind = kind;
    // Pieces come first, and the blank last.
    const rank = (/** @type {Brush} */ {letter}) => '#.'.indexOf(letter);
    this.brushes = [...sites].sort((a, b) => rank(a) - rank(b));
    this.blank = sites.find(({letter}) => letter === blank) || {letter: '.', mark: '.'};
    /** @type {Brush | null} What the pointer is laying down. */
    this.stroke = null;
  }

  /** @returns {import('./board.js').Tool[]} */
  tools() {
    return this.kind === 'size' ? [] :
      this.brushes.map((brush) => ({id: brush.letter, label: cellName(brush), mark: brush.mark}));
  }

  hint() {
    return this.kind === 'size' ? '' : 'Click or drag to paint. A second click clears a cell.';
  }

  /** @returns {HTMLElement[]} */
  controls() {
    const {sites} = this.board.diagram;
    const height = Math.max(...sites.map(({y}) => y)) + 1;
    const width = Math.max(...sites.map(({x}) => x)) + 1;
    const columns = stepper('Columns', width, 1, LONGEST_SIDE, (n) => this.resize(height, n));
    return this.kind === 'strip' ? [columns] :
      [stepper('Rows', height, 1, LONGEST_SIDE, (n) => this.resize(n, width)), columns];
  }

  /**
   * Rows come and go at the top, so that cells keep their names.
   * @param {number} height
   * @param {number} width
   */
  resize(height, width) {
    const {diagram} = this.board;
    const old = new Map(diagram.sites.map((site) => [`${site.x} ${site.y}`, site]));
    // A strip does not end in a gap, so one whose blank is a gap grows by pieces.
    const fresh = this.blank.mark === '#' ? this.brushes[0] : this.blank;
    const sites = Array.from({length: height * width}, (_, i) => {
      const [x, y] = [i % width, Math.floor(i / width)];
      return old.get(`${x} ${y}`) || {...fresh, name: '', x, y};
    });
    this.board.sketch({...diagram, sites}, false);
  }

  /** @param {import('./board.js').Target} target */
  press({site}) {
    const brush = this.brushes.find(({letter}) => letter === this.board.tool());
    if (site === null || !brush) return;
    this.stroke = this.board.diagram.sites[site].letter === brush.letter ? this.blank : brush;
    this.paint(site, this.stroke, false);
  }

  /** @param {import('./board.js').Target} target */
  drag({site}) {
    if (site !== null && this.stroke) this.paint(site, this.stroke, true);
  }

  release() {
    this.stroke = null;
  }

  /**
   * @param {number} index
   * @param {Brush} brush
   * @param {boolean} continues
   */
  paint(index, brush, continues) {
    const {diagram} = this.board;
    if (continues && diagram.sites[index].letter === brush.letter) return;
    const sites = diagram.sites.map((site, i) => i === index ? {...site, ...brush} : site);
    this.board.sketch({...diagram, sites}, continues);
  }
}
