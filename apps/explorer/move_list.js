// Every move of both players, with what it leaves.
import {button, html} from './dom.js';
import {describe} from './move_marks.js';
import {typeset} from './typeset.js';
import {PLAYERS, PLAYER_NAMES, RESULT_SIGNS, bestFirst, optionsOf} from './verdicts.js';

/** @typedef {import('./verdicts.js').Option} Option */

/**
 * @typedef {object} MoveActions
 * @property {(option: Option) => void} play
 * @property {(option: Option | null) => void} point
 */

/** More would make each edit slow to draw, so the rest wait to be asked for. */
const MOST_LISTED = 10;

/**
 * @param {Option} option
 * @param {MoveActions} actions
 * @param {boolean} inSum Whether to say which summand it is in.
 * @returns {HTMLElement}
 */
export function moveButton(option, {play, point}, inSum = false) {
  const {player, move, result, best, leaves} = option;
  const where = inSum ? ` in summand ${move.summand + 1}` : '';
  return html('button', {
    'type': 'button',
    'class': `move ${result}`,
    'aria-label': `${PLAYER_NAMES[player]}${where}: ${describe(option)}`,
    'data-key': `${player} ${move.summand} ${move.name}`,
    'click': () => play(option),
    'pointerenter': () => point(option),
    'focus': () => point(option),
    'pointerleave': () => point(null),
    'blur': () => point(null),
  },
  html('span', {class: 'sign'}, RESULT_SIGNS[result]),
  html('span', {class: 'move-name'}, move.name, inSum && html('small', {}, where)),
  best && html('span', {class: 'best'}, 'best'),
  leaves && typeset(leaves, 36));
}

/**
 * @param {import('./types.js').Analysis} analysis
 * @param {MoveActions} actions
 * @param {(() => void) | null} listAll None if all are to be listed.
 * @returns {HTMLElement[]}
 */
export function moveLists(analysis, actions, listAll) {
  const {position} = analysis;
  if (!position) return [];
  if (!position.all_moves) return [html('p', {class: 'hint'}, 'There are too many moves to list.')];
  return PLAYERS.map((player) => {
    const options = bestFirst(optionsOf(analysis, player));
    const shown = listAll ? options.slice(0, MOST_LISTED) : options;
    return html('section', {class: `move-list ${player}`},
        html('h2', {}, `${PLAYER_NAMES[player]}’s moves`,
            html('span', {}, shown.some(({leaves}) => leaves) ? 'leaving' : '')),
        options.length === 0 && html('p', {class: 'hint'}, 'None.'),
        ...shown.map((option) => moveButton(option, actions, position.summands.length > 1)),
        listAll && shown.length < options.length && button(`List all ${options.length}`, listAll));
  });
}
