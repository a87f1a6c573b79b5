// What all the workers share. scripts/cross/make_packs.mjs bundles each of them.

export const send = self.postMessage.bind(self);
const now = performance.now.bind(performance);
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** `serve` gives the outcome of each message. */
export function answerWith(serve) {
  self.addEventListener('message', async ({data}) => {
    send({outcome: await serve(data).catch((error) => ({kind: 'no-runtime', cause: String(error)}))});
  });
}

export function unpacked(blob, type = '') {
  return new Response(blob.stream().pipeThrough(new DecompressionStream('gzip')), {headers: {'Content-Type': type}});
}

/** The language's own names, and those of the browser that reach nothing outside the worker. */
const kHarmless = new Set(`globalThis self undefined NaN Infinity eval isFinite isNaN parseFloat parseInt escape unescape decodeURI
  decodeURIComponent encodeURI encodeURIComponent Object Function Array String Number Boolean Symbol BigInt Date RegExp Promise Proxy Reflect
  JSON Math Intl Map Set WeakMap WeakSet WeakRef FinalizationRegistry Iterator ArrayBuffer DataView Atomics WebAssembly TextEncoder TextDecoder
  console performance crypto atob btoa structuredClone queueMicrotask setTimeout clearTimeout setInterval clearInterval constructor`.split(/\s+/));

/** Takes away all others, whatever a later browser may add: no network, no storage, no channel and no further worker is left. */
export function confine() {
  for (let scope = self; scope !== Object.prototype; scope = Object.getPrototypeOf(scope))
    for (const name of Object.getOwnPropertyNames(scope))
      if (!kHarmless.has(name) && !/^\w+(Array|Error)$|^Error$/.test(name))
        Reflect.deleteProperty(scope, name);
}

/** Sends a run's output, errors and events to the supervisor. `end` is called, and must not return, when that is too much. */
export class Streams {
  #waiting = {output: [], errors: [], events: []};
  #waitingBytes = 0;
  #printed = 0;
  #eventBytes = 0;
  #writes = 0;
  #sentAt = 0;
  #unmarked = '';

  constructor({mostBytes, mostEventBytes, renewalMark, renewals}, end) {
    Object.assign(this, {mostBytes, mostEventBytes, renewalMark, renewals, end});
    send({begins: true});
  }

  write(stream, data) {
    const bytes = typeof data === 'string' ? encoder.encode(data) : data.slice();
    stream === 'events' ? this.#eventBytes += bytes.length : this.#printed += bytes.length;
    if (this.#printed > this.mostBytes || this.#eventBytes > this.mostEventBytes) {
      this.flush();
      this.end(this.#printed > this.mostBytes ? 'flooded' : 'out-of-disk');
    }
    this.#waiting[stream].push(bytes);
    this.#waitingBytes += bytes.length;
    if (stream === 'output' && this.renewals > 0)
      this.#renew(decoder.decode(bytes));
    // The first are sent at once, as the program may be stopped at any time.
    if (++this.#writes < 1000 || this.#waitingBytes > 1 << 16 || now() - this.#sentAt > 20)
      this.flush();
  }

  flush() {
    for (const [stream, parts] of Object.entries(this.#waiting)) {
      const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
      parts.splice(0).reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
      if (bytes.length > 0)
        send({stream, bytes});
    }
    this.#waitingBytes = 0;
    this.#sentAt = now();
  }

  #renew(text) {
    const lines = (this.#unmarked + text).split('\n');
    this.#unmarked = lines.pop().slice(0, 1000);
    for (const line of lines) {
      if (line.includes(this.renewalMark) && this.renewals-- > 0) {
        this.#waiting.output.length = this.#printed = 0;
        send({stream: 'output', bytes: encoder.encode(`${line}\n`), isMarked: true});
      }
    }
  }
}

/** Thrown through a program to end it. */
export class Ending {
  constructor(kind, status = 0) {
    Object.assign(this, {kind, status});
  }
}

export const outcomeOfStatus = (status) => status === 0 ? {kind: 'normal'} : {kind: 'failed', status};
export const isOutOfStack = (error) => /call stack size|too much recursion/i.test(error?.message);
