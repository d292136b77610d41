// Keeps a graph's vertices in their places while it is edited and played.

/** @typedef {import('./types.js').Diagram} Diagram */
/** @typedef {{left: number, right: number, bottom: number, top: number}} Frame */

/**
 * @param {import('./types.js').Point[]} points
 * @param {number} margin
 * @returns {Frame}
 */
export function frameAround(points, margin) {
  const xs = points.length > 0 ? points.map((point) => point.x) : [0];
  const ys = points.length > 0 ? points.map((point) => point.y) : [0];
  return {
    left: Math.min(...xs) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.min(...ys) - margin,
    top: Math.max(...ys) + margin,
  };
}

export class Layout {
  constructor() {
    /** @type {Map<string, import('./types.js').Point>} */
    this.places = new Map();
    /** @type {Frame} It leaves room to draw in, and only grows. */
    this.frame = frameAround([], 1);
  }

  /**
   * @param {Diagram} diagram As the server laid it out.
   * @returns {Diagram} With the places that its vertices had before, if they all had one.
   */
  apply(diagram) {
    if (this.places.size === 0 || !diagram.sites.every((site) => this.places.has(site.name))) {
      const {left, right, bottom, top} = frameAround(diagram.sites, 0.6);
      const wider = Math.max(0, 6 - (right - left)) / 2;
      const taller = Math.max(0, 3.6 - (top - bottom)) / 2;
      const below = diagram.style === 'ground' ? 0 : taller;
      const above = 2 * taller - below;
      this.frame =
          {left: left - wider, right: right + wider, bottom: bottom - below, top: top + above};
      this.places.clear();
      this.remember(diagram);
    }
    const sites = diagram.sites.map((site) => ({...site, ...this.places.get(site.name)}));
    return {...diagram, sites};
  }

  /** @param {Diagram} diagram */
  remember(diagram) {
    for (const {name, x, y} of diagram.sites) this.places.set(name, {x, y});
  }

  /** @param {Diagram} diagram */
  makeRoom(diagram) {
    const needed = frameAround(diagram.sites, 0.6);
    this.frame = {
      left: Math.min(this.frame.left, needed.left),
      right: Math.max(this.frame.right, needed.right),
      bottom: Math.min(this.frame.bottom, needed.bottom),
      top: Math.max(this.frame.top, needed.top),
    };
  }
}
