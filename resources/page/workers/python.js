// Runs Python, through Pyodide. Without a program it only starts it, and gives the state from which other workers begin.
import {loadPyodide} from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import {Ending, Streams, answerWith, confine, isOutOfStack, outcomeOfStatus, unpacked} from './common.js';
import lockFile from 'pyodide/pyodide-lock.json';
import launcher from './launcher.py';

/** A worker whose memory has grown beyond this is not kept. */
const kLargestToReuse = 256 << 20;
let pyodide = null;
let memoryAtStart = null;
let streams = null;
let mostMemory = Infinity;
let diskLeft = Infinity;
let hasChangedFiles = false;

async function load(files, {module, snapshot}) {
  self.importScripts = undefined; // Pyodide refuses a worker that has it.
  self.fetch = async (address) => String(address).endsWith('.zip') ? unpacked(files['python_stdlib.zip']) : new Response();
  WebAssembly.instantiateStreaming = async (response, imports) => ({module, instance: await WebAssembly.instantiate(module, imports)});
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > mostMemory)
      throw new RangeError('Too much memory');
    return grow.call(this, pages);
  };
  return loadPyodide({createPyodideModule, indexURL: 'file:///', lockFileContents: lockFile, jsglobals: {}, stderr() {},
                      _makeSnapshot: !snapshot, _loadSnapshot: snapshot});
}

async function start(files) {
  const module = await WebAssembly.compileStreaming(unpacked(files['pyodide.asm.wasm'], 'application/wasm'));
  const first = await load(files, {module});
  first.runPython(launcher);
  return {kind: 'normal', module, snapshot: first.makeMemorySnapshot()};
}

function addStream(path, stream, number) {
  const {FS} = pyodide;
  FS.registerDevice(FS.makedev(99, number), {write(file, heap, offset, count) {
    streams.write(stream, new Uint8Array(heap.buffer, heap.byteOffset + offset, count));
    return count;
  }});
  FS.mkdev(path, FS.makedev(99, number));
}

/** The files are not reset with the memory, so a worker in which a program has changed any is not kept. */
function watchFiles(FS) {
  for (const name of ['mknod', 'unlink', 'rename', 'rmdir', 'truncate', 'write']) {
    const change = FS[name];
    FS[name] = (file, ...details) => {
      if (!String(file.path ?? file).endsWith('.status') && !FS.isChrdev((file.node ?? file).mode ?? 0)) {
        hasChangedFiles = true;
        if (name === 'write' && (diskLeft -= details[2]) < 0)
          throw new Ending('out-of-disk');
      }
      return change(file, ...details);
    };
  }
}

async function prepare(program, files, state) {
  pyodide = await load(files, state);
  for (const [name, text] of Object.entries(program.files)) {
    pyodide.FS.mkdirTree(`/build/${name}`.replace(/\/[^/]*$/, ''));
    pyodide.FS.writeFile(`/build/${name}`, text);
  }
  addStream('/dev/output', 'output', 1);
  addStream('/dev/errors', 'errors', 2);
  watchFiles(pyodide.FS);
  memoryAtStart = pyodide._module.HEAPU8.slice();
  confine();
}

let runs = 0;
function run(settings, input) {
  const {FS, _module: python} = pyodide;
  const folder = `/run-${++runs}`;
  diskLeft = Infinity;
  FS.mkdir(folder);
  FS.chdir(folder);
  FS.writeFile(settings.inputName ?? '/input', input);
  addStream(settings.eventsName ?? 'events', 'events', 3);
  FS.streams.forEach((file) => file && FS.close(file));
  const stdin = FS.open(settings.inputName ?? '/input', 'r');
  FS.open('/dev/output', 'w');
  FS.open('/dev/errors', 'w');
  hasChangedFiles = false;
  diskLeft = settings.mostEventBytes ?? Infinity;
  python.HEAPU8.fill(0, memoryAtStart.length).set(memoryAtStart);
  mostMemory = settings.mostMemory ?? Infinity;
  streams = new Streams(settings, (kind) => { throw new Ending(kind); });

  let outcome;
  try {
    const environment = {ONLINE_JUDGE: '1', ...settings.probing && {[settings.probingName]: settings.probing}};
    python._PyRun_SimpleString(python.stringToNewUTF8(`knightline_launch(${JSON.stringify(environment)}, ${settings.onlyCompiles ? 'True' : 'False'})`));
    outcome = {...outcomeOfStatus(Number(FS.readFile(`${folder}/.status`, {encoding: 'utf8'}))),
               isReusable: !hasChangedFiles && python.HEAPU8.length < kLargestToReuse};
  } catch (error) {
    outcome = error instanceof Ending ? {kind: error.kind} : isOutOfStack(error) ? {kind: 'out-of-stack'}
            : Number.isInteger(error.status) ? outcomeOfStatus(error.status) : {kind: 'failed', cause: String(error.message ?? error)};
  }
  streams.flush();
  return {...outcome, ignoredInput: stdin.position === 0};
}

answerWith(async ({program, files, start: state, settings, input}) => {
  if (!settings)
    return start(files);
  if (!pyodide)
    await prepare(program, files, state);
  return run(settings, input);
});
