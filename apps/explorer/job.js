// One question at a time to the server, with its progress, warnings and failure on show.
import {button, failure, fill, html} from './dom.js';

/** @typedef {'done' | 'failed' | 'cancelled'} Ending */

/**
 * The events of an answer in JSON Lines, as they arrive.
 * @param {Response} response
 * @returns {AsyncGenerator<any>}
 */
async function* eventsOf(response) {
  if (!response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split('\n');
    rest = lines.pop() || '';
    for (const line of lines) if (line) yield JSON.parse(line);
  }
  if (rest) yield JSON.parse(rest);
}

export class Job {
  /** @param {HTMLElement} status Where to show how it goes. */
  constructor(status) {
    /** @type {AbortController | null} */
    this.running = null;
    this.status = status;
    this.count = html('span');
    this.progress = html('div', {class: 'progress', hidden: true},
        html('span', {class: 'spinner'}), this.count, button('Cancel', () => this.cancel()));
    this.messages = html('div', {class: 'messages'});
    /** @type {() => void} What to do when asked to try again. */
    this.retry = () => {};
    fill(status, [this.progress, this.messages]);
  }

  /**
   * Asks a question in place of any earlier one, of which nothing more is heard.
   * @param {string} name
   * @param {object} question
   * @param {(event: any) => void} hear
   * @returns {Promise<boolean>} Whether it was answered in full, and is still the latest.
   */
  async ask(name, question, hear) {
    this.forget();
    const mine = this.running = new AbortController();
    this.status.dataset.state = 'running';
    let problem = {kind: 'failure', message: 'the answer broke off; is sente still running?'};
    let isDone = false;
    try {
      const response = await fetch(`api/${name}`, {
        method: 'POST',
        headers: {'Content-Type': 'application/json'},
        body: JSON.stringify(question),
        signal: mine.signal,
      });
      for await (const event of eventsOf(response)) {
        // Lines that were already received still come after an abort.
        if (mine.signal.aborted) break;
        if (event.event === 'progress') {
          this.showProgress(event);
        } else if (event.event === 'warning') {
          this.messages.append(html('p', {class: 'warning'}, event.message));
        } else if (event.event === 'error') {
          problem = event;
        } else if (event.event === 'done') {
          isDone = true;
        } else {
          hear(event);
        }
      }
    } catch (error) {
      problem.message += ` (${error})`;
    }
    if (mine.signal.aborted) return false;
    this.end(isDone ? 'done' : 'failed');
    if (isDone) return true;
    this.messages.append(failure(problem.message));
    if (problem.kind === 'busy' || problem.kind === 'failure') {
      this.messages.append(button('Try again', () => this.retry()));
    }
    return false;
  }

  /** Drops the question, and all that was said of it. */
  forget() {
    this.end('cancelled');
    fill(this.messages, []);
  }

  cancel() {
    this.end('cancelled');
    this.messages.append(html('p', {class: 'warning'}, 'Cancelled. Only what is shown is known. ',
        button('Try again', () => this.retry())));
  }

  /** @param {Ending} ending */
  end(ending) {
    if (this.running && ending === 'cancelled') this.running.abort();
    this.running = null;
    this.progress.hidden = true;
    this.status.dataset.state = ending;
  }

  /** @param {{seconds: number, nodes: number, queued: boolean}} progress */
  showProgress({seconds, nodes, queued}) {
    this.progress.hidden = false;
    this.count.textContent = queued ? 'Waiting for a turn…' :
      `${seconds.toFixed(1)} s, ${nodes.toLocaleString('en')} positions`;
  }
}
