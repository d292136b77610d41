// Reads off an analysis, finished or not, what is known of each move and region.

/** @typedef {import('./types.js').Analysis} Analysis */
/** @typedef {import('./types.js').Player} Player */
/** @typedef {'wins' | 'draws' | 'loses' | 'open'} Result */

/**
 * @typedef {object} Option
 * @property {Player} player
 * @property {import('./types.js').Move} move
 * @property {Result} result
 * @property {boolean} best
 * @property {import('./types.js').Value | null} leaves
 */

/** @typedef {import('./types.js').Region & {letter: string, tint: string}} NamedRegion */

/** @type {Player[]} */
export const PLAYERS = ['left', 'right'];
export const PLAYER_NAMES = {left: 'Left', right: 'Right'};
/** From the best down. Each has a sign, so that none is told by colour alone. */
export const RESULT_SIGNS = {wins: '✓', draws: '=', open: '·', loses: '✗'};

/** @type {Record<string, string>} */
export const OUTCOME_MEANINGS = {
  L: 'Left wins, whoever moves first',
  R: 'Right wins, whoever moves first',
  N: 'Whoever moves first wins',
  P: 'Whoever moves first loses',
  D: 'Best play may go on for ever',
};

/**
 * @param {{wins: boolean, draws: boolean}} verdict
 * @returns {Result}
 */
export function resultOf({wins, draws}) {
  return wins ? 'wins' : draws ? 'draws' : 'loses';
}

/**
 * @param {Analysis} analysis
 * @param {Player} player
 * @returns {import('./types.js').Start | null}
 */
export function startOf({outcome, known}, player) {
  return outcome ? outcome.starts[player] : known ? known.starts[player] : null;
}

/**
 * @param {Analysis} analysis
 * @param {Player} player
 * @returns {Option[]}
 */
export function optionsOf(analysis, player) {
  const {position, known, moves} = analysis;
  const start = startOf(analysis, player);
  const losing = new Set(known ? known.losing[player] : []);
  return (position ? position.moves[player] : []).map((move, index) => {
    const verdict = moves && moves[player][index];
    if (verdict) {
      return {player, move, result: resultOf(verdict), best: verdict.best, leaves: verdict.leaves};
    }
    const isDecided = start && (start.move === index || resultOf(start) === 'loses');
    const result = isDecided ? resultOf(start) : losing.has(index) ? 'loses' : 'open';
    return {player, move, result, best: false, leaves: null};
  });
}

/**
 * @param {Option[]} options
 * @returns {Option[]}
 */
export function bestFirst(options) {
  const order = Object.keys(RESULT_SIGNS);
  return [...options].sort((a, b) =>
    order.indexOf(a.result) - order.indexOf(b.result) || Number(b.best) - Number(a.best));
}

/**
 * @param {Analysis} analysis
 * @param {Player} player
 * @returns {Option | undefined} None if there is no move, or if the search has yet to decide.
 */
export function solversChoice(analysis, player) {
  if (!analysis.moves && !startOf(analysis, player)) return undefined;
  const [choice] = bestFirst(optionsOf(analysis, player));
  return choice && choice.result !== 'open' ? choice : undefined;
}

/**
 * @param {number} index
 * @returns {string} A to Z, then AA, as in sente's pictures.
 */
function letterOf(index) {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') +
      String.fromCharCode(65 + index % 26);
}

/**
 * @param {Analysis} analysis
 * @returns {NamedRegion[]} Hottest first; none if the position is all one region.
 */
export function regionsOf({regions}) {
  if (!regions || regions.regions.length < 2) return [];
  return regions.regions.map((region, i) =>
    ({...region, letter: letterOf(i), tint: `tint-${i % 5}`}));
}
