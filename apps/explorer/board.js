// One summand's picture, and what the pointer and the keyboard do to it.
import {CellEditor} from './cell_editor.js';
import {drawDiagram} from './diagram.js';
import {button, fill, html, svg} from './dom.js';
import {GraphEditor} from './graph_editor.js';
import {HeapEditor} from './heap_editor.js';
import {Layout, frameAround} from './layout.js';
import {moveButton} from './move_list.js';
import {drawBadge, drawShape, spotsOf} from './move_marks.js';
import {UNIT} from './shapes.js';

/** @typedef {import('./types.js').Diagram} Diagram */
/** @typedef {import('./verdicts.js').Option} Option */
/** @typedef {{id: string, label: string, mark: string}} Tool */
/** @typedef {{site: number | null, edge: number | null, at: import('./types.js').Point}} Target */

/**
 * @typedef {object} Owner
 * @property {() => string} tool
 * @property {(change: {position: string} | {sketch: Diagram}, continues: boolean) => void} edit
 * @property {import('./move_list.js').MoveActions} moves
 */

/** The most pixels that one unit of each style takes. */
const SCALES = {cells: 92, tokens: 48, graph: 118, ground: 118};

/** @type {Record<string, [number, number] | undefined>} */
const ARROW_KEYS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

/**
 * @param {Element[]} elements
 * @param {Element} from
 * @param {[number, number]} direction
 * @returns {Element | undefined} The nearest one that way, by choice in a straight line.
 */
function neighbour(elements, from, [dx, dy]) {
  const centre = (/** @type {Element} */ element) => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return {x: x + width / 2, y: y + height / 2};
  };
  const origin = centre(from);
  return elements.map((element) => {
    const {x, y} = centre(element);
    const ahead = (x - origin.x) * dx + (y - origin.y) * dy;
    const aside = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
    return {element, ahead, cost: ahead + 2 * aside};
  }).filter(({ahead}) => ahead > 4).sort((a, b) => a.cost - b.cost).map((n) => n.element)[0];
}

export class Board {
  /**
   * @param {import('./types.js').Editor} editor
   * @param {Owner} owner
   */
  constructor(editor, owner) {
    this.owner = owner;
    this.tool = owner.tool;
    /** @type {Diagram} */
    this.diagram = {style: 'cells', directed: false, sites: [], edges: []};
    this.position = '';
    this.layout = new Layout();
    this.isEdited = false;
    /** @type {import('./verdicts.js').NamedRegion[]} */
    this.regions = [];
    /** @type {Option[]} */
    this.options = [];
    /** @type {import('./move_marks.js').Spot[]} The clicks so far of a move that takes several. */
    this.clicked = [];
    /** @type {CellEditor | GraphEditor | HeapEditor | null} */
    this.editor = editor.kind === 'text' ? null : editor.kind === 'heaps' ? new HeapEditor(this) :
      editor.kind === 'graph' ? new GraphEditor(this, editor) : new CellEditor(this, editor);

    this.layer = svg('g', {class: 'overlay'});
    this.picture = svg('svg', {
      'role': 'group',
      'aria-label': 'Board',
      'pointerdown': (event) => this.pointerDown(event),
      'pointermove': (event) => this.pointerMove(event),
      'pointerup': (event) => this.editor && this.editor.release(this.targetOf(event)),
      'pointercancel': () => this.editor && this.editor.release(null),
      'keydown': (event) => this.keyDown(event),
    });
    this.controls = html('div', {class: 'controls'});
    this.element = html('div', {class: 'board'}, html('div', {class: 'scroll'}, this.picture),
        this.controls);
  }

  /**
   * @param {string} position
   * @param {Diagram} diagram As the server sent it.
   * @param {Layout} layout
   */
  load(position, diagram, layout) {
    this.position = position;
    this.layout = layout;
    const isGraph = diagram.style === 'graph' || diagram.style === 'ground';
    this.diagram = isGraph ? layout.apply(diagram) : diagram;
    if (isGraph) layout.makeRoom(this.diagram);
  }

  /**
   * @param {boolean} isEdited
   * @param {import('./verdicts.js').NamedRegion[]} regions
   * @param {Option[]} options
   */
  show(isEdited, regions, options) {
    this.isEdited = isEdited && this.editor !== null;
    this.regions = regions;
    this.options = options;
    // A move that is half made outlasts the coming of its verdict, but not a change of position.
    const clicked = this.clicked;
    this.clicked = [];
    for (const {options: [{move}]} of clicked) {
      const same = this.spots().find((spot) => spot.options.some((o) => o.move === move));
      if (same) this.clicked.push(same);
    }
    this.draw();
  }

  /**
   * Shows an edit at once. It stays on show, to be mended, if the ruleset refuses it.
   * @param {Diagram} diagram
   * @param {boolean} continues
   */
  sketch(diagram, continues) {
    this.diagram = diagram;
    this.owner.edit({sketch: diagram}, continues);
  }

  /** @param {Diagram} diagram The same graph, with its vertices in other places. */
  rearrange(diagram) {
    this.diagram = diagram;
    this.layout.remember(diagram);
    this.draw();
  }

  /** @param {SVGElement[]} shapes */
  overlay(shapes) {
    fill(this.layer, shapes);
  }

  /** @param {Option | null} option */
  preview(option) {
    const step = this.clicked.length;
    this.overlay(option ? [drawShape(this.diagram, option)] :
      step > 0 ? [drawShape(this.diagram, this.clicked[step - 1].options[0], step)] : []);
  }

  spots() {
    const step = this.clicked.length;
    return spotsOf(this.diagram, step > 0 ? this.clicked[step - 1].options : this.options, step);
  }

  frame() {
    const {style, sites} = this.diagram;
    if (style === 'graph' || style === 'ground') {
      if (this.isEdited) return this.layout.frame;
      return frameAround([...this.layout.places.values()], 0.75);
    }
    const frame = frameAround(sites, 0.55);
    if (style === 'cells') return {...frame, left: frame.left - 0.4, bottom: frame.bottom - 0.4};
    const longestName = Math.max(0, ...sites.map(({name}) => name === '0' ? 5 : name.length));
    return {...frame, left: frame.left - 0.6, right: frame.right + longestName * 0.3};
  }

  draw() {
    const {diagram, picture, editor} = this;
    const frame = this.frame();
    const [width, height] = [frame.right - frame.left, frame.top - frame.bottom];
    picture.setAttribute('viewBox',
        [frame.left, -frame.top, width, height].map((n) => n * UNIT).join(' '));
    picture.style.setProperty('--units', String(width));
    picture.style.setProperty('--aspect', String(width / height));
    picture.style.setProperty('--scale', `${SCALES[diagram.style]}px`);
    this.element.className = `board ${diagram.style}${this.isEdited ? ' edited' : ''}`;

    const spots = this.spots();
    const badges = spots.map((spot) => {
      const point = () => this.owner.moves.point(spot.isLast ? spot.options[0] : null);
      const leave = () => this.owner.moves.point(null);
      return drawBadge(diagram, spot, spots, {
        click: () => this.choose(spot),
        focusin: (event) => event.target.matches(':focus-visible') && point(),
        pointerenter: point, pointerleave: leave, focusout: leave,
      });
    });
    this.preview(null);
    const shapes = drawDiagram(diagram, frame, this.regions, this.isEdited);
    fill(picture, [...shapes, this.layer, ...badges]);
    // The board is one stop for Tab, and the arrow keys move within it.
    const stop = picture.querySelector('[tabindex]');
    if (stop) stop.setAttribute('tabindex', '0');
    const selected = this.isEdited && editor instanceof GraphEditor && editor.selectedSite();
    const ringed = picture.querySelector(`[data-site="${selected}"]`);
    if (ringed) ringed.classList.add('selected');

    const last = this.clicked[this.clicked.length - 1];
    fill(this.controls, this.isEdited && editor ? editor.controls() : !last ? [] : [
      ...(last.isLast ? last.options.map((option) => moveButton(option, this.owner.moves)) :
        [html('span', {class: 'hint'}, 'Now choose the next cell.')]),
      button('Choose again', () => this.chooseAgain()),
    ]);
  }

  /** @param {import('./move_marks.js').Spot} spot */
  choose(spot) {
    if (spot.options.length === 1) {
      this.owner.moves.play(spot.options[0]);
      return;
    }
    this.clicked.push(spot);
    this.draw();
    const next = this.element.querySelector('.badge, .move');
    if (next instanceof SVGElement || next instanceof HTMLElement) next.focus();
  }

  chooseAgain() {
    this.clicked = [];
    this.draw();
  }

  /**
   * @param {Element | null} element
   * @param {import('./types.js').Point} at
   * @returns {Target}
   */
  targetAt(element, at) {
    const index = (/** @type {string} */ name) => {
      const holder = element && this.picture.contains(element) && element.closest(`[${name}]`);
      return holder ? Number(holder.getAttribute(name)) : null;
    };
    return {site: index('data-site'), edge: index('data-edge'), at};
  }

  /**
   * @param {PointerEvent} event
   * @returns {Target}
   */
  targetOf({clientX, clientY}) {
    const toPicture = (this.picture.getScreenCTM() || new DOMMatrix()).inverse();
    const {x, y} = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    return this.targetAt(document.elementFromPoint(clientX, clientY), {x: x / UNIT, y: -y / UNIT});
  }

  /** @param {PointerEvent} event */
  pointerDown(event) {
    if (!this.isEdited || !this.editor || event.button !== 0 || !event.isPrimary) return;
    this.picture.setPointerCapture(event.pointerId);
    this.editor.press(this.targetOf(event));
  }

  /** @param {PointerEvent} event */
  pointerMove(event) {
    if (this.editor && this.picture.hasPointerCapture(event.pointerId)) {
      this.editor.drag(this.targetOf(event));
    }
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    const {key, target} = event;
    if (!(target instanceof SVGElement) || event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = ARROW_KEYS[key];
    const isPress = key === 'Enter' || key === ' ';
    if (direction) {
      const next = neighbour([...this.picture.querySelectorAll('[tabindex]')], target, direction);
      if (next instanceof SVGElement) next.focus();
    } else if (key === 'Escape') {
      this.chooseAgain();
    } else if (isPress && this.isEdited && this.editor) {
      const pressed = this.targetAt(target, {x: 0, y: 0});
      if (pressed.site === null && pressed.edge === null) return;
      this.editor.press(pressed);
      this.editor.release(pressed);
    } else if (isPress) {
      target.dispatchEvent(new MouseEvent('click'));
    } else {
      return;
    }
    event.preventDefault();
  }
}
