// What the server sends, for the type checker. The browser never loads this file.

/**
 * @typedef {'left' | 'right'} Player
 * @typedef {{text: string, latex?: string | null, shortened?: boolean}} Value
 * @typedef {Value & {number: number}} Quantity
 * @typedef {{x: number, y: number}} Point
 * @typedef {{letter: string, mark: string}} Brush What is there, and how it is drawn.
 */

/**
 * @typedef {object} Editor
 * @property {'grid' | 'strip' | 'graph' | 'heaps' | 'size' | 'text'} kind
 * @property {Brush[]} [sites]
 * @property {Brush[]} [edges]
 * @property {string} [blank] The letter of a new cell.
 * @property {number} [count] The heaps in one summand.
 */

/**
 * @typedef {object} Ruleset
 * @property {string} name
 * @property {string} summary
 * @property {string} rules
 * @property {string} syntax
 * @property {string} example
 * @property {string} example_parameters
 * @property {boolean} impartial
 * @property {Editor} editor
 */

/**
 * @typedef {Brush & Point & {name: string}} Site
 * @typedef {Brush & {from: number, to: number}} Edge
 * @typedef {object} Diagram
 * @property {'cells' | 'tokens' | 'graph' | 'ground'} style
 * @property {boolean} directed
 * @property {Site[]} sites Their y is upwards.
 * @property {Edge[]} edges
 */

/**
 * @typedef {{ruleset: string, position: string}} Term
 * @typedef {Term & {term: number, diagram: Diagram | null, value?: Value}} Summand
 * @typedef {{index: number, role: string, chosen: boolean}} Touch
 * @typedef {{from: [number, number], to: [number, number]}} Cut
 * @typedef {{sites: Touch[], edges: Touch[], cuts: Cut[]}} Geometry
 * @typedef {{name: string, summand: number, geometry: Geometry, after: Term[]}} Move
 */

/**
 * @typedef {{value: Quantity, temperature: Quantity}} Corner
 * @typedef {Record<Player, Corner[]>} Thermograph
 * @typedef {{wins: boolean, draws: boolean, move: number | null}} Start
 * @typedef {{wins: boolean, draws: boolean, best: boolean, leaves: Value | null}} Verdict
 */

/**
 * @typedef {object} Region
 * @property {number} summand
 * @property {string} position
 * @property {number[]} sites
 * @property {Value} value
 * @property {Quantity} temperature
 */

/**
 * @typedef {object} PositionEvent
 * @property {string} command
 * @property {boolean} loopy
 * @property {Summand[]} summands
 * @property {Record<Player, Move[]>} moves
 * @property {boolean} all_moves
 */

/**
 * @typedef {object} KnownEvent
 * @property {string | null} outcome
 * @property {Record<Player, Start | null>} starts
 * @property {Quantity | null} at_least
 * @property {Quantity | null} at_most
 * @property {number | null} nimber_at_least
 * @property {number | null} nimber_at_most
 * @property {Record<Player, number[]>} losing
 */

/**
 * @typedef {object} ValueEvent
 * @property {Value} value
 * @property {Quantity | null} mean
 * @property {Quantity | null} temperature
 * @property {Quantity | null} [left_stop]
 * @property {Quantity | null} [right_stop]
 * @property {Thermograph | null} thermograph
 */

/**
 * The events of one analysis that have come so far, by their names.
 * @typedef {object} Analysis
 * @property {PositionEvent} [position]
 * @property {KnownEvent} [known]
 * @property {{outcome: string, starts: Record<Player, Start>, genus: string | null}} [outcome]
 * @property {ValueEvent} [value]
 * @property {{regions: Region[]}} [regions]
 * @property {Record<Player, Verdict[]>} [moves]
 */

/**
 * @typedef {ValueEvent & {kind: string, steps: string[], outcome: string | null, command: string}}
 *     Answer
 */

/**
 * @typedef {object} Row
 * @property {number} index
 * @property {string} position
 * @property {[number, number] | null} place
 * @property {Record<string, Value & {number?: number} | undefined>} cells
 * @property {string | null} error
 * @property {string} csv
 */

export {};
