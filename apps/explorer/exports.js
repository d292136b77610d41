// The dialog that hands over a link, a command line, a picture or a table.
import {linkTo} from './address.js';
import {button, byId, fill, html, segments} from './dom.js';
import {Job} from './job.js';

/**
 * @typedef {object} Export
 * @property {string} label
 * @property {string} [file] The name to save it under.
 * @property {string} [text]
 * @property {object} [picture] What to ask the server for, in place of `text`.
 */

const dialog = byId('export', HTMLDialogElement);
const output = byId('export-output', HTMLElement);
const job = new Job(byId('export-status', HTMLElement));
let blobUrl = '';

dialog.addEventListener('close', () => dialog.open || job.forget());
byId('export-close', HTMLElement).addEventListener('click', () => dialog.close());

/**
 * @param {import('./address.js').Fields} fields
 * @returns {Export}
 */
export function linkExport(fields) {
  return {label: 'Link', text: new URL(linkTo(fields), location.href).href};
}

/**
 * @param {string} name
 * @param {{kind: string} & Record<string, unknown>} picture
 * @returns {Export[]}
 */
export function pictureExports(name, picture) {
  return [
    {label: `${name} SVG`, file: `${picture.kind}.svg`, picture: {...picture, format: 'svg'}},
    {label: `${name} TikZ`, file: `${picture.kind}.tex`, picture: {...picture, format: 'tikz'}},
  ];
}

/**
 * @param {Export} item
 * @param {string} text
 * @param {string} command
 */
function showText({label, file = ''}, text, command = '') {
  const isSvg = file.endsWith('.svg');
  URL.revokeObjectURL(blobUrl);
  blobUrl = URL.createObjectURL(new Blob([text], {type: isSvg ? 'image/svg+xml' : 'text/plain'}));
  const area = html('textarea', {'readonly': true, 'rows': 5, 'aria-label': label}, text);
  const copy = button('Copy', () => {
    area.select();
    // The newer clipboard is not there for a class, whose page comes over plain HTTP.
    copy.textContent = document.execCommand('copy') ? 'Copied' : 'Press Ctrl-C';
  });
  fill(output, [
    isSvg && html('img', {src: blobUrl, alt: label}),
    area,
    command && html('code', {}, command),
    html('div', {class: 'controls'}, copy,
        file && html('a', {class: 'button primary', href: blobUrl, download: file}, 'Save')),
  ]);
}

/**
 * @param {Export[]} items
 * @param {Export} item The one to show.
 */
export function openExports(items, item = items[0]) {
  const choose = (/** @type {string} */ label) =>
    openExports(items, items.find((other) => other.label === label));
  fill(byId('export-choices', HTMLElement),
      [segments('What to export', items.map(({label}) => [label, label]), item.label, choose)]);
  job.forget();
  job.retry = () => choose(item.label);
  fill(output, []);
  if (item.picture) {
    job.ask('picture', item.picture, (event) => {
      if (event.event === 'picture') showText(item, event.text, event.command);
    });
  } else {
    showText(item, item.text || '');
  }
  if (!dialog.open) dialog.showModal();
}
