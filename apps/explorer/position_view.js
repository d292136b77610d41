// The view in which a sum of positions is drawn, solved and played.
import {writeAddress} from './address.js';
import {button, byId, fill, html, segments} from './dom.js';
import {linkExport, openExports, pictureExports} from './exports.js';
import {details, verdict} from './findings.js';
import {GameTree, newPart} from './game_tree.js';
import {Job} from './job.js';
import {moveLists} from './move_list.js';
import {aboutMove, inBrief, lineOfPlay, standing} from './play_bar.js';
import {TermCard} from './term_card.js';
import {PLAYERS, optionsOf, regionsOf, solversChoice} from './verdicts.js';

/** @typedef {import('./game_tree.js').Part} Part */
/** @typedef {import('./verdicts.js').Option} Option */

const FIRST_POSITION =
    {ruleset: 'domineering', position: '...#..#|...#..#|#####.#|..#####|..#...#'};
/** Long enough to see one's own move before the reply. */
const REPLY_MILLISECONDS = 600;
/** Most answers are whole by then. Drawing them in parts would flicker, and take longer. */
const GRACE_MILLISECONDS = 80;

/**
 * @param {string} id
 * @param {import('./dom.js').Child[]} children
 */
function show(id, children) {
  fill(byId(id, HTMLElement), children);
}

export class PositionView {
  constructor() {
    this.tree = new GameTree([], 'left');
    /** @type {import('./types.js').Analysis} Always of the sum that is on show. */
    this.analysis = {};
    /** @type {Map<number, TermCard>} */
    this.cards = new Map();
    this.isEdited = false;
    this.misere = false;
    this.hidesAnswers = false;
    this.listsAll = false;
    /** The side that the solver plays, if any. */
    this.solver = '';
    /** False after a step through the tree, which the solver would otherwise play again. */
    this.mayReply = true;
    this.reply = 0;
    this.frame = 0;
    this.grace = 0;
    /** @type {Map<string, unknown[]>} What each part was last drawn from. */
    this.sources = new Map();
    /** Whether the keyboard was on a board when its move was made. */
    this.wantsFocus = false;
    this.job = new Job(byId('position-status', HTMLElement));
    this.job.retry = () => this.analyse();
    /** @type {import('./move_list.js').MoveActions} */
    this.moves = {play: (option) => this.play(option), point: (option) => this.point(option)};

    byId('add-summand', HTMLElement).addEventListener('click', () =>
      this.edit([...this.tree.node.sum, newPart({ruleset: 'nim', position: '2'})], false));
    document.addEventListener('keydown', (event) => this.keyDown(event));
  }

  /** @returns {import('./address.js').Fields} */
  fields() {
    const {sum, turn} = this.tree.node;
    /** @type {import('./address.js').Fields} */
    const terms = sum.flatMap(({ruleset, position}) => [['game', ruleset], ['position', position]]);
    return [
      ...terms, ['turn', turn === 'left' ? '' : turn], ['solver', this.solver],
      ['mode', this.isEdited ? 'draw' : ''], ['misere', this.misere ? '1' : ''],
      ['answers', this.hidesAnswers ? 'hidden' : ''],
    ];
  }

  /** @param {URLSearchParams | null} address None to carry on as it was left. */
  open(address) {
    if (address) {
      const positions = address.getAll('position');
      const terms =
          address.getAll('game').map((ruleset, i) => ({ruleset, position: positions[i] || ''}));
      this.tree = new GameTree((terms.length > 0 ? terms : [FIRST_POSITION]).map(newPart),
          address.get('turn') === 'right' ? 'right' : 'left');
      this.solver = PLAYERS.find((player) => player === address.get('solver')) || '';
      this.isEdited = address.get('mode') === 'draw';
      this.misere = address.get('misere') === '1';
      this.hidesAnswers = address.get('answers') === 'hidden';
      this.mayReply = true;
    }
    this.analyse();
  }

  close() {
    this.job.forget();
    clearTimeout(this.reply);
    clearTimeout(this.grace);
    cancelAnimationFrame(this.frame);
  }

  terms() {
    return this.tree.node.sum.map(({ruleset, position, sketch}) =>
      sketch ? {ruleset, sketch} : {ruleset, position});
  }

  async analyse() {
    const endGrace = () => {
      clearTimeout(this.grace);
      this.grace = 0;
      this.drawSoon();
    };
    /** @type {import('./types.js').Analysis} */
    const analysis = this.analysis = {};
    this.listsAll = false;
    clearTimeout(this.grace);
    this.grace = setTimeout(endGrace, GRACE_MILLISECONDS);
    const asked = this.job.ask('analyse', {sum: this.terms(), misere: this.misere}, (event) => {
      Object.assign(analysis, {[event.event]: event});
      if (event.event === 'position') this.adoptTexts(event.summands);
      if (!this.grace) this.drawSoon();
    });
    this.changed();
    await asked;
    if (analysis === this.analysis && !byId('position', HTMLElement).hidden) endGrace();
  }

  drawSoon() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  /** @param {import('./types.js').Summand[]} summands As the server read the sketches. */
  adoptTexts(summands) {
    this.tree.node.sum.forEach((part, term) => {
      const read = summands.filter((summand) => summand.term === term);
      if (!part.sketch || read.length !== 1) return;
      part.position = read[0].position;
      delete part.sketch;
      writeAddress(this.fields());
    });
  }

  changed() {
    writeAddress(this.fields());
    this.draw();
  }

  /**
   * @param {Part[]} sum
   * @param {boolean} continues
   */
  edit(sum, continues) {
    this.tree.edit(sum, continues);
    this.mayReply = false;
    this.analyse();
  }

  undo() {
    this.tree.undoEdit();
    this.mayReply = false;
    this.analyse();
  }

  /** @param {Option} option */
  play({player, move}) {
    const {position} = this.analysis;
    if (!position || !position.moves[player].includes(move)) return;
    this.wantsFocus = this.wantsFocus || document.querySelector('.board :focus-visible') !== null;
    this.tree.play(player, move, position.summands);
    this.isEdited = false;
    this.mayReply = true;
    this.analyse();
  }

  /** @param {import('./game_tree.js').Node} node */
  visit(node) {
    this.tree.visit(node);
    this.mayReply = false;
    this.analyse();
  }

  /** @returns {import('./types.js').Analysis} What the user has asked to see of it. */
  visible() {
    return this.hidesAnswers ? {position: this.analysis.position} : this.analysis;
  }

  /** @param {Option | null} option */
  point(option) {
    const {position} = this.analysis;
    const pointed = option && position && position.moves[option.player].includes(option.move) ?
      option : null;
    for (const card of this.cards.values()) card.preview(pointed);
    show('standing', pointed ? aboutMove(pointed) : this.isEdited ? inBrief(this.visible()) :
      standing(this.visible(), this.tree.node.turn, this.misere));
  }

  /** @param {KeyboardEvent} event */
  keyDown({key, target, ctrlKey, metaKey, altKey}) {
    const isTyping = target instanceof Element && target.closest('input, textarea, select, dialog');
    if (isTyping || altKey || byId('position', HTMLElement).hidden) return;
    const {parent, children: [child]} = this.tree.node;
    if (ctrlKey || metaKey) {
      if (key === 'z') this.undo();
    } else if (key === '[' && parent) {
      this.visit(parent);
    } else if (key === ']' && child) {
      this.visit(child);
    }
  }

  draw() {
    const analysis = this.visible();
    const {position, known, outcome, regions, moves} = analysis;
    const {node} = this.tree;
    const choice = solversChoice(this.analysis, node.turn);
    const stance = [node, node.turn, this.isEdited];
    const verdicts = this.isEdited ? [] : [known, outcome, moves];
    const settings = [this.solver, this.misere, this.hidesAnswers];
    if (this.isNew('toolbar', [...stance, ...settings, !this.isEdited && choice && choice.move])) {
      this.drawToolbar(choice);
      show('line', this.isEdited ? [] : lineOfPlay(this.tree, (step) => this.visit(step)));
    }
    if (this.isNew('terms', [...stance, position, regions, ...verdicts])) this.drawTerms(analysis);
    this.point(null);
    if (!this.grace) this.drawPanels(analysis);

    if (this.wantsFocus && analysis.position) {
      const badge = document.querySelector('.badge');
      if (badge instanceof SVGElement) badge.focus({preventScroll: true});
      this.wantsFocus = false;
    }
    clearTimeout(this.reply);
    if (choice && choice.player === this.solver && this.mayReply && !this.isEdited) {
      this.reply = setTimeout(() => this.play(choice), REPLY_MILLISECONDS);
    }
  }

  /** @param {import('./types.js').Analysis} analysis */
  drawPanels(analysis) {
    const {position, known, outcome, value, regions, moves} = analysis;
    const listAll = () => {
      this.listsAll = true;
      this.draw();
    };
    if (this.isNew('verdict', [value, outcome, known, this.misere])) {
      show('verdict', verdict(analysis, this.misere));
    }
    if (this.isNew('details', [value, regions])) show('details', details(analysis));
    if (this.isNew('moves', [position, known, outcome, moves, this.listsAll])) {
      show('moves', moveLists(analysis, this.moves, this.listsAll ? null : listAll));
    }
  }

  /**
   * Whether what a part of the view is drawn from has changed since this was last asked.
   * @param {string} part
   * @param {unknown[]} sources
   * @returns {boolean}
   */
  isNew(part, sources) {
    const old = this.sources.get(part);
    this.sources.set(part, sources);
    return !old || sources.some((source, i) => source !== old[i]);
  }

  /** @param {import('./types.js').Analysis} analysis */
  drawTerms(analysis) {
    const {sum, turn} = this.tree.node;
    const scene = {
      summands: analysis.position ? analysis.position.summands : null,
      regions: regionsOf(analysis),
      options: this.isEdited ? [] : optionsOf(analysis, turn),
      isEdited: this.isEdited,
      isAlone: sum.length === 1,
    };
    const cards = sum.map((part) => this.cards.get(part.id) || new TermCard(part,
        (parts, continues) => this.edit(
            this.tree.node.sum.flatMap((old) => old.id === part.id ? parts : [old]), continues),
        this.moves));
    const ids = sum.map(({id}) => id);
    if (ids.join() !== [...this.cards.keys()].join()) show('terms', cards.map((c) => c.element));
    this.cards = new Map(cards.map((card, i) => [ids[i], card]));
    cards.forEach((card, i) => card.show(sum[i], i, scene));
  }

  /** @param {Option | undefined} choice The move that the solver would make. */
  drawToolbar(choice) {
    const {node} = this.tree;
    /** @type {(name: string, controls: HTMLElement) => HTMLElement} */
    const labelled = (name, controls) => html('span', {class: 'labelled'}, name, controls);
    show('modes', [
      segments('Mode', [['play', 'Play'], ['draw', 'Draw']], this.isEdited ? 'draw' : 'play',
          (mode) => {
            this.isEdited = mode === 'draw';
            this.mayReply = true;
            this.changed();
          }),
      ...(this.isEdited ? [
        button('Undo', () => this.undo(), {disabled: this.tree.edited.length === 0}),
      ] : [
        labelled('To move', segments('To move', [['left', 'Left'], ['right', 'Right']], node.turn,
            (turn) => {
              node.turn = turn;
              this.mayReply = true;
              this.changed();
            })),
        labelled('Solver plays', segments('Solver plays',
            [['', 'Neither'], ['left', 'Left'], ['right', 'Right']], this.solver, (side) => {
              this.solver = side;
              this.mayReply = true;
              this.changed();
            })),
        button('Best move', () => choice && this.play(choice), {'aria-disabled': String(!choice)}),
      ]),
    ]);
    show('options', [
      button('Misère', () => {
        this.misere = !this.misere;
        this.analyse();
      }, {'aria-pressed': String(this.misere), 'title': 'Whoever cannot move wins'}),
      button('Hide answers', () => {
        this.hidesAnswers = !this.hidesAnswers;
        this.changed();
      }, {'aria-pressed': String(this.hidesAnswers)}),
      button('Export', () => this.export()),
    ]);
  }

  export() {
    const {position, value} = this.visible();
    const sum = this.terms();
    openExports([
      linkExport(this.fields()),
      ...(position ? [{label: 'Command', text: position.command}] : []),
      ...(value && !value.value.shortened ? [{label: 'Value', text: value.value.text}] : []),
      ...(value && value.value.latex ? [{label: 'LaTeX', text: value.value.latex}] : []),
      ...pictureExports('Position', {kind: 'position', sum, plain: !value}),
      ...(value && value.thermograph ? pictureExports('Thermograph', {kind: 'thermograph', sum}) :
        []),
    ]);
  }
}
