// The line of play above the boards, and the sentence that says how the game stands.
import {button, html} from './dom.js';
import {opponent} from './game_tree.js';
import {typeset} from './typeset.js';
import {PLAYER_NAMES, resultOf, startOf} from './verdicts.js';

/** @typedef {import('./dom.js').Child} Child */
/** @typedef {import('./game_tree.js').Node} Node */

/**
 * @param {import('./game_tree.js').GameTree} tree
 * @param {(node: Node) => void} visit
 * @returns {Child[]}
 */
export function lineOfPlay(tree, visit) {
  const {parent, children} = tree.node;
  const step = (/** @type {Node} */ node, /** @type {string} */ key) => button(
      node.move ? `${PLAYER_NAMES[node.move.player][0]} ${node.move.name}` : 'Start',
      () => visit(node), {
        'class': `step ${node.move ? node.move.player : ''}`,
        'aria-current': node === tree.node && 'step',
        'data-key': key,
      });
  return [
    button('←', () => parent && visit(parent), {'aria-label': 'Back', 'disabled': !parent}),
    button('→', () => visit(children[0]), {'aria-label': 'Forward', 'disabled': !children[0]}),
    ...tree.line().map((node, i) => step(node, `step ${i}`)),
    children.length > 1 && html('span', {class: 'hint'}, 'Also tried here:'),
    ...children.slice(1).map((node, i) => step(node, `tried ${i}`)),
  ];
}

/**
 * @param {import('./types.js').Analysis} analysis
 * @param {import('./types.js').Player} turn
 * @param {boolean} misere
 * @returns {Child[]}
 */
export function standing(analysis, turn, misere) {
  const {position} = analysis;
  if (!position) return [];
  const name = html('b', {class: turn}, PLAYER_NAMES[turn]);
  if (position.all_moves && position.moves[turn].length === 0) {
    const winner = misere ? turn : opponent(turn);
    return [name, ' has no move, so ', html('b', {class: winner}, PLAYER_NAMES[winner]), ' wins.'];
  }
  const start = startOf(analysis, turn);
  return [name, start ? ` moves, and ${resultOf(start)} with best play.` : ' moves.'];
}

/**
 * For the eye that is on the board, and for a phone, where the full verdict is out of sight.
 * @param {import('./types.js').Analysis} analysis
 * @returns {Child[]}
 */
export function inBrief({value, outcome}) {
  return [
    value ? html('span', {}, 'Value ', typeset(value.value, 48), ', outcome ') :
      outcome ? 'Outcome ' : null,
    outcome ? outcome.outcome : null,
  ];
}

/**
 * @param {import('./verdicts.js').Option} option
 * @returns {Child[]}
 */
export function aboutMove({player, move, result, leaves}) {
  return [
    html('b', {class: player}, PLAYER_NAMES[player]),
    result === 'open' ? ` plays ${move.name}` : ` ${result} with ${move.name}`,
    leaves && ', leaving ', leaves && typeset(leaves, 48),
  ];
}
