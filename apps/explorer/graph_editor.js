// Adds, marks, moves and removes the vertices and edges of a graph.
import {brushName} from './diagram.js';
import {button, svg} from './dom.js';
import {distance, place} from './shapes.js';

/** @typedef {import('./types.js').Brush} Brush */
/** @typedef {import('./types.js').Diagram} Diagram */
/** @typedef {import('./types.js').Point} Point */
/** @typedef {import('./board.js').Target} Target */

const PLAIN = {letter: '.', mark: '.'};

export class GraphEditor {
  /**
   * @param {import('./board.js').Board} board
   * @param {import('./types.js').Editor} editor
   */
  constructor(board, {sites = [], edges = []}) {
    this.board = board;
    this.vertexBrushes = sites.filter(({letter}) => !'.#'.includes(letter));
    this.edgeBrushes = edges.length > 0 ? edges : [PLAIN];
    /** @type {Target | null} Where the pointer went down. */
    this.pressed = null;
    /** @type {string | null} The name of the vertex that the next edge starts from. */
    this.selected = null;
  }

  /** @returns {import('./board.js').Tool[]} */
  tools() {
    return [
      ...this.edgeBrushes.map(({letter, mark}) => mark === '.' ?
        {id: `edge ${letter}`, label: 'Add', mark: ''} :
        {id: `edge ${letter}`, label: `${brushName({letter, mark})}’s edge`, mark}),
      ...this.vertexBrushes.map(({letter, mark}) => ({
        id: `vertex ${letter}`, label: mark === 'e' ? 'Token' : brushName({letter, mark}), mark,
      })),
      {id: 'move', label: 'Move', mark: ''},
      {id: 'erase', label: 'Erase', mark: ''},
    ];
  }

  hint() {
    return {
      edge: 'Click a space for a vertex. For an edge, drag between two, or click one and another.',
      vertex: 'Click a vertex to mark it.',
      move: 'Drag a vertex.',
      erase: 'Click a vertex or an edge.',
    }[this.board.tool().split(' ')[0]] || '';
  }

  /** @returns {HTMLElement[]} */
  controls() {
    return [button('New vertex', () => {
      const {sites} = this.board.diagram;
      const from = this.selectedSite();
      const near = sites[from === null ? sites.length - 1 : from] || {x: 0, y: 0};
      const at = {x: near.x, y: near.y + (this.board.diagram.style === 'ground' ? 1 : 0)};
      while (sites.some((site) => distance(site, at) < 0.7)) at.x += 1;
      this.addVertex(at, from);
    })];
  }

  /** @returns {number | null} */
  selectedSite() {
    const index = this.board.diagram.sites.findIndex(({name}) => name === this.selected);
    return index < 0 ? null : index;
  }

  /** @param {Target} target */
  press(target) {
    this.pressed = target;
  }

  /** @param {Target} target */
  drag({at}) {
    if (!this.pressed || this.pressed.site === null) return;
    const {site} = this.pressed;
    const {diagram} = this.board;
    const isGround = diagram.style === 'ground' && site === 0;
    if (this.board.tool() === 'move' && !isGround) {
      const to = this.aboveGround(at);
      const sites = diagram.sites.map((old, i) => i === site ? {...old, ...to} : old);
      this.board.rearrange({...diagram, sites});
    } else if (this.board.tool().startsWith('edge')) {
      const [a, b] = [place(isGround ? this.pressed.at : diagram.sites[site]), place(at)];
      this.board.overlay([svg('line', {class: 'thread', x1: a.x, y1: a.y, x2: b.x, y2: b.y})]);
    }
  }

  /** @param {Target | null} target None if the gesture was called off. */
  release(target) {
    const {pressed} = this;
    this.pressed = null;
    if (!pressed || !target) return;
    const [tool, letter] = this.board.tool().split(' ');
    const isClick = distance(pressed.at, target.at) < 0.25;
    if (tool === 'edge' && !isClick && pressed.site !== null) {
      if (target.site === null) this.addVertex(target.at, pressed.site);
      else if (target.site !== pressed.site) this.addEdge(pressed.site, target.site);
    } else if (isClick && tool === 'edge') {
      this.clickToAdd(pressed);
    } else if (isClick && tool === 'vertex' && pressed.site !== null) {
      this.markVertex(pressed.site, this.vertexBrushes.find((b) => b.letter === letter) || PLAIN);
    } else if (isClick && tool === 'erase') {
      this.erase(pressed);
    }
    this.board.layout.makeRoom(this.board.diagram);
    this.board.draw();
  }

  /** @param {Target} target */
  clickToAdd({site, edge, at}) {
    const {diagram} = this.board;
    const from = this.selectedSite();
    if (edge !== null) {
      this.commit(diagram.sites,
          diagram.edges.map((old, i) => i === edge ? {...old, ...this.edgeBrush()} : old));
    } else if (site === null) {
      this.addVertex(at, from);
    } else if (from === null) {
      this.selected = diagram.sites[site].name;
    } else if (from === site) {
      this.selected = null;
    } else {
      this.addEdge(from, site);
    }
  }

  /** @returns {Brush} */
  edgeBrush() {
    return this.edgeBrushes.find(({letter}) => `edge ${letter}` === this.board.tool()) ||
        this.edgeBrushes[0];
  }

  /**
   * @param {Point} at
   * @returns {Point}
   */
  aboveGround(at) {
    const {style, sites} = this.board.diagram;
    return style === 'ground' ? {x: at.x, y: Math.max(at.y, sites[0].y + 0.5)} : at;
  }

  /**
   * @param {Point} at
   * @param {number | null} from A vertex to join it to. On the ground, nothing may float.
   */
  addVertex(at, from) {
    const {sites, edges, style} = this.board.diagram;
    const taken = new Set(sites.map(({name}) => name));
    // A vertex named 0 could become the ground.
    let number = sites.length > 0 ? 1 : 0;
    while (taken.has(String(number))) ++number;
    const start = from === null && style === 'ground' ? 0 : from;
    const link = start === null ? [] : [{from: start, to: sites.length, ...this.edgeBrush()}];
    this.commit([...sites, {name: String(number), ...PLAIN, ...this.aboveGround(at)}],
        [...edges, ...link]);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  addEdge(from, to) {
    const {sites, edges} = this.board.diagram;
    // Only coloured edges can usefully run side by side.
    const isThere = this.edgeBrushes.length === 1 && edges.some((edge) =>
      (edge.from === from && edge.to === to) || (edge.from === to && edge.to === from));
    this.commit(sites, isThere ? edges : [...edges, {from, to, ...this.edgeBrush()}]);
  }

  /**
   * @param {number} index
   * @param {Brush} brush
   */
  markVertex(index, brush) {
    const {sites, edges} = this.board.diagram;
    const isToken = brush.mark === 'e';
    this.commit(sites.map((site, i) => {
      if (isToken) return {...site, ...(i === index ? brush : PLAIN)};
      return i === index ? {...site, ...(site.letter === brush.letter ? PLAIN : brush)} : site;
    }), edges);
  }

  /** @param {Target} target */
  erase({site, edge}) {
    const {sites, edges, style} = this.board.diagram;
    if (edge === null && (site === null || (style === 'ground' && site === 0))) return;
    const left = edges.filter(({from, to}, i) => i !== edge && from !== site && to !== site);
    // In Hackenbush, whatever is cut off from the ground falls.
    const kept = new Set(style === 'ground' ? [0] : [...sites.keys()].filter((i) => i !== site));
    for (const held of kept) {
      for (const {from, to} of left) if (from === held || to === held) kept.add(from).add(to);
    }
    const order = [...kept].sort((a, b) => a - b);
    this.commit(order.map((i) => sites[i]), left.filter(({from}) => kept.has(from)).map(
        (old) => ({...old, from: order.indexOf(old.from), to: order.indexOf(old.to)})));
  }

  /**
   * @param {Diagram['sites']} sites
   * @param {Diagram['edges']} edges
   */
  commit(sites, edges) {
    const diagram = {...this.board.diagram, sites, edges};
    this.selected = null;
    this.board.layout.remember(diagram);
    this.board.layout.makeRoom(diagram);
    this.board.sketch(diagram, false);
  }
}
