// The part of the address after '#', which holds all that is needed to show the same again.

/** @typedef {[string, string][]} Fields */

/**
 * @param {Fields} fields Those that are empty are left out.
 * @returns {string}
 */
export function linkTo(fields) {
  return `#${new URLSearchParams(fields.filter(([name, value]) => value || name === 'position'))}`;
}

/** @returns {URLSearchParams} */
export function readAddress() {
  return new URLSearchParams(location.hash.slice(1));
}

let pending = 0;

/**
 * Browsers refuse a flood of changes, as painting would make, so only the last of them is written.
 * @param {Fields} fields
 */
export function writeAddress(fields) {
  const before = location.hash;
  clearTimeout(pending);
  pending = setTimeout(() => {
    if (location.hash === before) history.replaceState(null, '', linkTo(fields));
  }, 100);
}
