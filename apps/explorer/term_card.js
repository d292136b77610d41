// One term of the sum: its ruleset, its text, its boards and the tools to draw them with.
import {Board} from './board.js';
import {rulesetOf, rulesetPicker} from './catalogue.js';
import {markClass} from './diagram.js';
import {button, fill, html, segments} from './dom.js';
import {newPart, replaceSummand} from './game_tree.js';
import {typeset} from './typeset.js';

/** @typedef {import('./game_tree.js').Part} Part */
/** @typedef {import('./types.js').Summand} Summand */
/** @typedef {import('./verdicts.js').Option} Option */

/**
 * @typedef {object} Scene
 * @property {Summand[] | null} summands Of the whole sum. None until the server has read it.
 * @property {import('./verdicts.js').NamedRegion[]} regions
 * @property {Option[]} options
 * @property {boolean} isEdited
 * @property {boolean} isAlone
 */

export class TermCard {
  /**
   * @param {Part} part
   * @param {(parts: Part[], continues: boolean) => void} replace Puts others in this term's place.
   * @param {import('./move_list.js').MoveActions} moves
   */
  constructor(part, replace, moves) {
    this.part = part;
    this.replace = replace;
    this.moves = moves;
    this.tool = '';
    /** @type {Summand[]} This term's, as they were last read or drawn. */
    this.summands = [];
    /** @type {number} Where they start in the whole sum. */
    this.first = 0;
    /** @type {Board[]} */
    this.boards = [];
    /** @type {Part | null} What the boards show. */
    this.pictured = null;
    this.isTyping = false;

    this.picker = html('span');
    this.text = html('textarea', {
      'rows': 1, 'spellcheck': 'false', 'autocapitalize': 'off', 'aria-label': 'Position',
      'input': () => {
        this.retype(this.part.ruleset, this.text.value, this.isTyping);
        this.isTyping = true;
      },
      'blur': () => this.isTyping = false,
    });
    this.remove = button('×', () => replace([], false), {'aria-label': 'Remove this summand'});
    this.tools = html('div', {class: 'tools'});
    this.pictures = html('div', {class: 'pictures'});
    this.rules = html('details', {class: 'rules'});
    this.element = html('article', {class: 'card term'},
        html('header', {}, this.picker, this.text, this.remove),
        this.tools, this.pictures, this.rules);
    this.showRuleset();
  }

  /**
   * @param {string} ruleset
   * @param {string} position
   * @param {boolean} continues
   */
  retype(ruleset, position, continues) {
    this.replace([{...newPart({ruleset, position}), id: this.part.id}], continues);
  }

  showRuleset() {
    const {summary, rules, syntax} = rulesetOf(this.part.ruleset);
    fill(this.picker, [rulesetPicker(this.part.ruleset, true, (ruleset, isAnother) => {
      this.retype(ruleset, isAnother ? rulesetOf(ruleset).example : this.part.position, false);
    })]);
    fill(this.rules,
        [html('summary', {}, summary || 'Rules'), html('p', {}, rules), html('p', {}, syntax)]);
    this.boards = [];
    this.summands = [];
    this.pictured = null;
    this.tool = '';
    fill(this.pictures, []);
  }

  /**
   * @param {Part} part
   * @param {number} term Its index in the sum.
   * @param {Scene} scene
   */
  show(part, term, {summands, regions, options, isEdited, isAlone}) {
    const isAnother = part.ruleset !== this.part.ruleset;
    this.part = part;
    if (isAnother) this.showRuleset();
    if (this.text.value !== part.position) this.text.value = part.position;
    this.remove.hidden = isAlone;
    if (summands) {
      this.first = summands.findIndex((summand) => summand.term === term);
      this.load(summands.filter((summand) => summand.term === term));
    }
    // Until new text is read, or if it cannot be, the boards are of some other position.
    this.pictures.classList.toggle('stale', this.pictured !== part);
    this.showTools(isEdited);
    this.boards.forEach((board, i) => {
      const isHere = (/** @type {{summand: number}} */ {summand}) => summand === this.first + i;
      board.show(isEdited && board.element.isConnected, regions.filter(isHere),
          board.element.isConnected ? options.filter(({move}) => isHere(move)) : []);
    });
  }

  /** @param {Summand[]} summands */
  load(summands) {
    this.summands = summands;
    this.pictured = this.part;
    this.boards = summands.map((_, i) => this.boards[i] || new Board(
        rulesetOf(this.part.ruleset).editor,
        {tool: () => this.tool, edit: (...edit) => this.edit(i, ...edit), moves: this.moves}));
    const pictures = summands.map(({position, diagram, value}, i) => {
      if (!diagram || (diagram.sites.length === 0 && diagram.style !== 'graph')) {
        return html('p', {class: 'undrawn'}, value ? typeset(value) : html('code', {}, position));
      }
      this.boards[i].load(position, diagram, this.part.layout);
      return this.boards[i].element;
    });
    // Heaps shrink together, so that their tokens stay in columns.
    const widths = this.boards.map((board) => board.frame()).map(({left, right}) => right - left);
    this.pictures.style.setProperty('--widest', String(Math.max(1, ...widths)));
    // Putting a board back in would end a stroke that is being painted on it.
    const {children} = this.pictures;
    if (pictures.length !== children.length || pictures.some((shown, i) => shown !== children[i])) {
      fill(this.pictures, pictures);
    }
  }

  /**
   * @param {number} index
   * @param {{position: string} | {sketch: import('./types.js').Diagram}} change
   * @param {boolean} continues
   */
  edit(index, change, continues) {
    this.summands = this.summands.map((summand, i) =>
      ({...summand, ...(i === index && change), term: 0}));
    const parts = replaceSummand([this.part], this.summands, index, [this.summands[index]]);
    if ('sketch' in change) parts[index].sketch = change.sketch;
    this.pictured = parts[0];
    if (parts.length > 1) this.summands = this.summands.slice(0, 1);
    this.replace(parts, continues);
  }

  /** @param {boolean} isEdited */
  showTools(isEdited) {
    const [board] = this.boards;
    const editor = isEdited && board && board.element.isConnected && board.editor;
    if (!editor) {
      fill(this.tools, []);
      return;
    }
    const tools = editor.tools();
    if (!this.tool && tools.length > 0) this.tool = tools[0].id;
    const choose = (/** @type {string} */ tool) => {
      this.tool = tool;
      this.showTools(true);
    };
    const heaps = this.summands.map(({position}) => position);
    const setHeaps = (/** @type {string[]} */ all) =>
      this.retype(this.part.ruleset, all.join('+'), false);
    const isHeaps = rulesetOf(this.part.ruleset).editor.count === 1;
    fill(this.tools, [
      tools.length > 0 && segments('Tool', tools.map(({id, label, mark}) => [id, html('span', {},
          mark && html('span', {class: `swatch ${markClass(mark)}`}), label)]), this.tool, choose),
      isHeaps && button('Add a heap', () => setHeaps([...heaps, '1'])),
      isHeaps && button('Remove a heap', () => setHeaps(heaps.slice(0, -1)),
          {disabled: heaps.length < 2}),
      html('span', {class: 'hint'}, editor.hint()),
    ]);
  }

  /** @param {Option | null} option */
  preview(option) {
    this.boards.forEach((board, i) => {
      const isHere = option && option.move.summand === this.first + i && board.element.isConnected;
      board.preview(isHere ? option : null);
    });
  }
}
