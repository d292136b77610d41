// Sets the sizes of heaps.
import {stepper} from './dom.js';

export class HeapEditor {
  /** @param {import('./board.js').Board} board */
  constructor(board) {
    this.board = board;
    /** @type {number | null} */
    this.pressed = null;
  }

  /** @returns {import('./board.js').Tool[]} */
  tools() {
    return [];
  }

  hint() {
    return 'Click a token to make it the last of its heap.';
  }

  /** @returns {HTMLElement[]} None for a heap that is too large to be held exactly. */
  controls() {
    const heaps = this.board.position.split(',').map(Number);
    return !heaps.every(Number.isSafeInteger) ? [] : heaps.map((heap, row) =>
      stepper(heaps.length > 1 ? `Heap ${row + 1}` : 'Heap', heap, 0, Number.MAX_SAFE_INTEGER,
          (size) => this.set(row, size)));
  }

  /** @param {import('./board.js').Target} target */
  press({site}) {
    this.pressed = site;
  }

  drag() {}

  /** @param {import('./board.js').Target | null} target None if a finger went on to scroll. */
  release(target) {
    const site = this.pressed;
    this.pressed = null;
    if (site === null || !target || target.site !== site) return;
    const {x, y, mark} = this.board.diagram.sites[site];
    if (mark !== '#' && /^[\d,]+$/.test(this.board.position)) this.set(Math.abs(y), x + 1);
  }

  /**
   * @param {number} row
   * @param {number} size
   */
  set(row, size) {
    const heaps = this.board.position.split(',');
    heaps[row] = String(size);
    this.board.position = heaps.join(',');
    this.board.owner.edit({position: this.board.position}, false);
  }
}
