// The parts of Node.js through which a solution reads its input and prints its answers.

class Emitter {
  #listeners = {};

  on(event, listener) {
    (this.#listeners[event] ??= []).push(listener);
    return this;
  }
  off(event, listener) {
    this.#listeners[event] = this.#listeners[event]?.filter((each) => each !== listener);
    return this;
  }
  once(event, listener) {
    const first = (...details) => {
      this.off(event, first);
      listener(...details);
    };
    return this.on(event, first);
  }
  removeListener(event, listener) {
    return this.off(event, listener);
  }
  emit(event, ...details) {
    for (const listener of [...this.#listeners[event] ?? []])
      listener(...details);
  }
  isHeard(event) {
    return this.#listeners[event]?.length > 0;
  }
}

class Buffer extends Uint8Array {
  static alloc = (size) => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  static from = (source) => new Buffer(typeof source === 'string' ? new TextEncoder().encode(source) : source);
  static concat = (parts) => Buffer.from(parts.flatMap((part) => [...part]));

  toString(encoding, start, end) {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

function inspect(value, depth = 0) {
  if (typeof value === 'bigint' || Object.is(value, -0))
    return typeof value === 'bigint' ? `${value}n` : '-0';
  if (typeof value !== 'object' || value === null || value instanceof Error)
    return typeof value === 'string' && depth > 0 ? `'${value}'` : String(value);
  if (depth > 2)
    return '[Object]';
  return value[Symbol.iterator] ? `[ ${Array.from(value, (item) => inspect(item, depth + 1)).join(', ')} ]`
                                : `{ ${Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`).join(', ')} }`;
}

function format(...values) {
  const first = typeof values[0] === 'string' && values.length > 1
      ? [values.shift().replace(/%[sdif]/g, (mark) => values.length > 0 ? inspect(values.shift()) : mark)] : [];
  return [...first, ...values.map((value) => inspect(value))].join(' ');
}

export function makeNode({input, streams, settings, exit}) {
  const kDescriptors = {1: 'output', 2: 'errors', 3: 'events', [settings.eventsName]: 'events', '/dev/stdout': 'output', '/dev/stderr': 'errors'};
  const clock = performance.now.bind(performance);
  /** What Node's event loop would do, in order. */
  const due = [];
  let place = 0;
  let hasRead = false;

  function read(count = input.length) {
    hasRead = true;
    const bytes = new Buffer(input.subarray(place, place + count));
    place += bytes.length;
    return bytes;
  }
  function descriptorOf(file) {
    if (![0, settings.inputName, settings.eventsName].includes(file))
      throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    return file === settings.eventsName ? 3 : 0;
  }
  const write = (file, text) => file in kDescriptors && streams.write(kDescriptors[file], typeof text === 'string' ? text : new Uint8Array(text));
  const schedule = (action, delay = 0, ...details) => {
    const entry = {action: () => action(...details), at: clock() + delay};
    due.splice(due.filter((other) => other.at <= entry.at).length, 0, entry);
    return entry;
  };

  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    setEncoding: (encoding) => Object.assign(stdin, {encoding}),
    resume: () => stdin,
    pause: () => stdin,
    read: () => place < input.length ? (stdin.encoding ? read().toString() : read()) : null,
    async *[Symbol.asyncIterator]() {
      yield stdin.read() ?? '';
    },
  });
  let hasEnded = false;
  function feedStdin() {
    if (hasEnded || !['data', 'readable', 'end'].some((event) => stdin.isHeard(event)))
      return false;
    hasEnded = true;
    stdin.isHeard('data') ? stdin.emit('data', stdin.read() ?? '') : stdin.emit('readable');
    schedule(() => ['end', 'close'].forEach((event) => stdin.emit(event)));
    return true;
  }

  function createInterface() {
    const lines = read().toString().replace(/\n$/, '').split('\n');
    let isClosed = false;
    const reader = Object.assign(new Emitter(), {
      close() {
        if (!isClosed) {
          isClosed = true;
          reader.emit('close');
        }
      },
      question(prompt, take) {
        write(1, prompt);
        reader.once('line', take);
      },
      pause: () => reader,
      resume: () => reader,
      async *[Symbol.asyncIterator]() {
        yield* lines.splice(0);
      },
    });
    schedule(() => {
      while (lines.length > 0 && !isClosed && reader.isHeard('line'))
        reader.emit('line', lines.shift());
      schedule(reader.close);
    });
    return reader;
  }

  const writer = (fd) => ({fd, write: (text) => (write(fd, text), true)});
  const process = Object.assign(new Emitter(), {
    stdin, stdout: writer(1), stderr: writer(2), argv: ['node', 'solution.js'], platform: 'linux',
    env: {ONLINE_JUDGE: '1', [settings.probingName]: settings.probing},
    exit: (status = process.exitCode ?? 0) => exit(status),
    openStdin: () => stdin,
    hrtime: Object.assign(([seconds, nanoseconds] = [0, 0]) => [Math.floor(clock() / 1000) - seconds, Math.round(clock() % 1000 * 1e6) - nanoseconds],
                          {bigint: () => BigInt(Math.round(clock() * 1e6))}),
    nextTick: (action, ...details) => queueMicrotask(() => action(...details)),
  });
  const printer = (fd) => (...values) => write(fd, `${format(...values)}\n`);
  const fs = {
    readFileSync: (file, encoding) => (descriptorOf(file), encoding ? read().toString() : read()),
    readSync(file, buffer, offset = 0, count = buffer.length) {
      const bytes = read(count);
      buffer.set(bytes, offset);
      return bytes.length;
    },
    existsSync: (file) => file === settings.inputName,
    readFile: (file, ...rest) => schedule(rest.pop(), 0, null, fs.readFileSync(file, rest[0])),
    createReadStream: (file) => (descriptorOf(file), stdin),
    openSync: descriptorOf,
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
  };

  return {
    process,
    modules: {fs, process, readline: {createInterface}, os: {EOL: '\n'}, util: {format, inspect}, events: Emitter},
    globals: {
      process, Buffer, global: globalThis, setTimeout: schedule, setImmediate: (action) => schedule(action),
      clearTimeout: (entry) => due.includes(entry) && due.splice(due.indexOf(entry), 1),
      console: {log: printer(1), info: printer(1), debug: printer(1), error: printer(2), warn: printer(2), assert() {}, time() {}, timeEnd() {}},
    },
    hasReadInput: () => hasRead,
    /** False if nothing is left to do. */
    turn() {
      if (due.length === 0)
        return feedStdin();
      if (due[0].at <= clock())
        due.shift().action();
      return true;
    },
  };
}
