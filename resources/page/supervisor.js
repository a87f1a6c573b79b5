/** The whole script of the frame that programs.js makes. It starts the workers, and holds each run to its limits. */
function supervise() {
  const kCompilerMilliseconds = 240_000;
  const kErrorsKept = 512 << 10;
  const pieces = {};
  const scripts = {};
  /** A program keeps its worker from run to run, where the worker can reset itself. No other program ever gets it. */
  const workers = new Map();
  const cancellers = new Map();
  let compiler = null;
  let compilerIsFree = Promise.resolve();
  let python = null;

  const packed = (file) => new Blob(pieces[file]);
  const packedFiles = (pack) => Object.fromEntries(Object.keys(pieces).filter((file) => file.startsWith(`${pack}/`)).map((file) => [file.split('/')[1], packed(file)]));
  const addressOf = (script) => URL.createObjectURL(new Blob([script], {type: 'text/javascript'}));

  async function startWorker(file) {
    scripts[file] ??= new Response(packed(file).stream().pipeThrough(new DecompressionStream('gzip'))).blob().then(addressOf);
    return new Worker(await scripts[file]);
  }

  /** Gives the worker's outcome. All else that it says goes to `listen`, which may end the wait with an outcome of its own. */
  function ask(id, worker, message, listen = () => {}) {
    return new Promise((settle) => {
      const end = (outcome) => {
        cancellers.delete(id);
        if (!outcome.isReusable)
          worker.terminate();
        settle(outcome);
      };
      cancellers.set(id, () => end({kind: 'cancelled'}));
      worker.onmessage = ({data}) => data.outcome ? end(data.outcome) : listen(data, end);
      // A worker that a content policy has stopped gives no message.
      worker.onerror = (error) => {
        error.preventDefault();
        end(error.message ? {kind: 'failed', cause: error.message, line: error.lineno} : {kind: 'forbidden'});
      };
      worker.postMessage(message);
      listen({}, end);
    });
  }

  async function compileC(id, program) {
    const earlier = compilerIsFree;
    let free;
    compilerIsFree = new Promise((done) => { free = done; });
    await earlier;
    let timer;
    try {
      if (!cancellers.has(id))
        return {kind: 'cancelled'};
      compiler ??= await startWorker('c/compiler.js');
      const outcome = await ask(id, compiler, {program, files: packedFiles('c')},
          (news, end) => { timer ??= setTimeout(() => end({kind: 'out-of-time'}), kCompilerMilliseconds); });
      compiler = outcome.isReusable ? compiler : null;
      return outcome;
    } finally {
      clearTimeout(timer);
      free();
    }
  }

  /** Only a worker's own script gets the line of its syntax error. Nothing of this one runs but the first statement. */
  async function checkJavaScript(id, {files, main}) {
    const text = files[main].replace(/^#!/, '//').replace(/^\s*(import\b(?!\s*\()[^'"]*['"][^'"]*['"]|export (default )?|export(?=\{))/gm, (found) => found.replace(/.+/g, ''));
    const address = addressOf(`throw 'Fine'; async function program() {${text}\n}`);
    const {kind, cause, line} = await ask(id, new Worker(address), null);
    URL.revokeObjectURL(address);
    if (kind !== 'failed')
      return {kind};
    return /Fine$/.test(cause) ? {kind: 'normal'}
                               : {kind, errors: `solution.js:${line}\n${text.split('\n')[line - 1] ?? ''}\n${cause.replace(/^Uncaught /, '')}`};
  }

  /** Python starts once, before any student's code has run, and each worker begins from that state. */
  async function pythonAtStart() {
    python ??= startWorker('python/worker.js').then((worker) => ask(Symbol(), worker, {files: packedFiles('python')}));
    const start = await python.catch((error) => ({kind: error.name === 'SecurityError' ? 'forbidden' : 'no-runtime', cause: String(error)}));
    if (start.kind !== 'normal')
      python = null;
    return start;
  }

  /** Calls `then` after that time. Where the machine has been asleep meanwhile, the sleep does not count. */
  function afterWaking(milliseconds, then) {
    let last = performance.now();
    return setInterval(() => {
      milliseconds -= Math.min(performance.now() - last, 1500);
      last = performance.now();
      if (milliseconds <= 0)
        then();
    }, 20);
  }

  async function run(id, program, settings, input) {
    let worker = workers.get(program.id);
    workers.delete(program.id);
    const start = program.pack === 'python' && !worker ? await pythonAtStart() : {kind: 'normal'};
    if (start.kind !== 'normal')
      return {kind: start.kind === 'forbidden' ? start.kind : 'no-runtime', cause: start.cause};
    const first = worker ? {} : {program, start, files: program.pack === 'python' ? packedFiles('python') : null};
    worker ??= await startWorker(`${program.pack}/worker.js`);
    if (!cancellers.has(id)) {
      worker.terminate();
      return {kind: 'cancelled'};
    }

    const written = {output: [], errors: [], events: []};
    let marked = 0;
    let timer;
    const outcome = await ask(id, worker, {...first, settings, input}, ({stream, bytes, begins, isMarked}, end) => {
      if (isMarked) // What it printed before an answer is dropped, so that a run of many cases does not pile that up.
        written.output.length = marked++;
      if (bytes)
        written[stream].push(bytes);
      if (begins || isMarked) {
        clearInterval(timer);
        timer = afterWaking(settings.milliseconds, () => end({kind: 'out-of-time'}));
      }
    });
    clearInterval(timer);
    if (outcome.isReusable)
      workers.set(program.id, worker);
    const errors = new Blob(written.errors);
    if (!settings.keepsAllErrors && errors.size > kErrorsKept)
      written.errors = [errors.slice(0, kErrorsKept / 2), errors.slice(-kErrorsKept / 2)];
    for (const [stream, parts] of Object.entries(written))
      outcome[stream] = new Uint8Array(await new Blob(parts).arrayBuffer());
    return outcome;
  }

  const builders = {
    c: compileC,
    javascript: checkJavaScript,
    python: (id, program) => run(id, program, {onlyCompiles: true, milliseconds: kCompilerMilliseconds, mostBytes: 1 << 20}, new Uint8Array()),
  };

  async function serve({kind, id, program, settings, input, file, text}, port) {
    if (kind === 'piece') {
      (pieces[file] ??= []).push(new Blob([bytesOf(text)]));
    } else if (kind === 'cancel') {
      cancellers.get(id)?.();
    } else if (kind === 'drop') {
      workers.get(id)?.terminate();
      workers.delete(id);
    } else if (kind === 'ping') {
      port.postMessage({});
    } else {
      cancellers.set(id, () => cancellers.delete(id));
      const work = kind === 'build' ? builders[program.pack](id, program) : run(id, program, settings, input);
      const outcome = await work.catch((error) => ({kind: error.name === 'SecurityError' ? 'forbidden' : 'no-runtime', cause: String(error)}));
      cancellers.delete(id);
      port.postMessage({id, outcome});
    }
  }

  onmessage = ({source, ports: [port]}) => {
    if (source === parent && port)
      port.onmessage = ({data}) => serve(data, port);
  };
}
