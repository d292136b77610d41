// The sum on show, the moves that led to it, and the other lines that were tried.
import {rulesetOf} from './catalogue.js';
import {Layout} from './layout.js';

/** @typedef {import('./types.js').Player} Player */
/** @typedef {import('./types.js').Term} Term */

/**
 * A term of the sum. Its `id` and `layout` last through edits and moves, so that its card and its
 * vertices stay where they are. A `sketch` is an edit that overrides the `position`, until the
 * server has put it into text.
 * @typedef {Term & {id: number, layout: Layout, sketch?: import('./types.js').Diagram}} Part
 */

/**
 * @typedef {object} Node
 * @property {Part[]} sum
 * @property {Player} turn
 * @property {Node | null} parent
 * @property {{player: Player, name: string, summand: number} | null} move That which led here.
 * @property {Node[]} children The one that was last visited comes first.
 */

let lastId = 0;

/**
 * @param {Term} term
 * @returns {Part}
 */
export function newPart({ruleset, position}) {
  return {ruleset, position, id: ++lastId, layout: new Layout()};
}

/**
 * @param {Player} player
 * @returns {Player}
 */
export function opponent(player) {
  return player === 'left' ? 'right' : 'left';
}

/**
 * The sum with one summand replaced. A term such as 3+5 has several summands: heaps stay together
 * in one term, and any others become a term each.
 * @param {Part[]} sum
 * @param {import('./types.js').Summand[]} summands What the server read the sum as.
 * @param {number} index
 * @param {Term[]} replacement
 * @returns {Part[]}
 */
export function replaceSummand(sum, summands, index, replacement) {
  const {term} = summands[index];
  const part = sum[term];
  let terms = summands.flatMap((summand, i) =>
    i === index ? replacement : summand.term === term ? [summand] : []);
  if (rulesetOf(part.ruleset).editor.count === 1) {
    terms = [{ruleset: part.ruleset, position: terms.map((t) => t.position).join('+') || '0'}];
  }
  const parts = terms.map((next) => ({...newPart(next), layout: part.layout}));
  if (parts.length > 0) parts[0].id = part.id;
  const result = [...sum.slice(0, term), ...parts, ...sum.slice(term + 1)];
  return result.length > 0 ? result : [newPart({ruleset: 'value', position: '0'})];
}

export class GameTree {
  /**
   * @param {Part[]} sum
   * @param {Player} turn
   */
  constructor(sum, turn) {
    /** @type {Node} */
    this.node = {sum, turn, parent: null, move: null, children: []};
    /** @type {Node[]} Where each edit was made from. */
    this.edited = [];
  }

  /**
   * Starts a new tree from an edited sum.
   * @param {Part[]} sum
   * @param {boolean} continues Whether to undo it together with the edit before.
   */
  edit(sum, continues) {
    if (!continues) this.edited.push(this.node);
    this.node = {sum, turn: this.node.turn, parent: null, move: null, children: []};
  }

  undoEdit() {
    this.node = this.edited.pop() || this.node;
  }

  /**
   * @param {Player} player
   * @param {import('./types.js').Move} move
   * @param {import('./types.js').Summand[]} summands
   */
  play(player, {name, summand, after}, summands) {
    const parent = this.node;
    const sum = replaceSummand(parent.sum, summands, summand, after);
    const move = {player, name, summand};
    const key = (/** @type {Node} */ node) =>
      JSON.stringify([node.move, node.sum.map((part) => part.position)]);
    const fresh = {sum, turn: opponent(player), parent, move, children: []};
    const child = parent.children.find((old) => key(old) === key(fresh)) || fresh;
    child.turn = fresh.turn;
    this.visit(child);
  }

  /** @param {Node} node */
  visit(node) {
    this.node = node;
    if (node.parent) node.parent.children = [...new Set([node, ...node.parent.children])];
  }

  /** @returns {Node[]} From the start, through the present node, to the last that was visited. */
  line() {
    const line = [this.node];
    for (let node = this.node.parent; node; node = node.parent) line.unshift(node);
    for (let node = this.node.children[0]; node; node = node.children[0]) line.push(node);
    return line;
  }
}
