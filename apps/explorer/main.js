// Starts the page, and shows the view that the address names.
import {linkTo, readAddress} from './address.js';
import {CalculatorView} from './calculator_view.js';
import {loadCatalogue} from './catalogue.js';
import {byId, failure, fill} from './dom.js';
import {PositionView} from './position_view.js';
import {TableView} from './table_view.js';

function switchTheme() {
  const {dataset} = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' :
    matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
}

function start() {
  const views = Object.entries(
      {position: new PositionView(), calculator: new CalculatorView(), table: new TableView()});
  const opened = new Set();

  const follow = () => {
    const address = readAddress();
    const [shown, view] = views.find(([name]) => name === address.get('view')) || views[0];
    for (const [name, other] of views) {
      other.close();
      byId(name, HTMLElement).hidden = name !== shown;
      byId(`${name}-tab`, HTMLElement).setAttribute('aria-current', String(name === shown));
    }
    // A tab names only its view, which then carries on from where it was left.
    const carriesOn = [`#view=${shown}`, linkTo(view.fields())].includes(location.hash);
    view.open(opened.has(shown) && carriesOn ? null : address);
    opened.add(shown);
  };
  window.addEventListener('hashchange', follow);
  follow();
}

byId('theme', HTMLElement).addEventListener('click', switchTheme);
loadCatalogue().then(start, (error) =>
  fill(byId('notice', HTMLElement), [failure(`sente does not answer: ${error.message}`)]));
