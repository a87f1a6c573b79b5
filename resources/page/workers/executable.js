// Runs what compiler.js has made. Each run is a new instance, which can reach only the functions that it is given here.
import {ConsoleStdout, File, OpenFile, PreopenDirectory, WASI} from '@bjorn3/browser_wasi_shim';
import {Ending, Streams, answerWith, isOutOfStack, outcomeOfStatus} from './common.js';

let module = null;

answerWith(async ({program, settings, input}) => {
  module ??= await WebAssembly.compile(program.executable);
  const streams = new Streams(settings, (kind) => { throw new Ending(kind); });
  const writer = (stream) => new ConsoleStdout((bytes) => streams.write(stream, bytes));
  const events = Object.assign(new File([]), {path_open: () => ({ret: 0, fd_obj: writer('events')})});
  const stdin = new OpenFile(new File(input));
  const folder = new PreopenDirectory('/', new Map([[settings.inputName.slice(1), new File(input)], [settings.eventsName, events]]));
  const wasi = new WASI(['solution'], ['ONLINE_JUDGE=1', `${settings.probingName}=${settings.probing}`],
                        [stdin, writer('output'), writer('errors'), folder], {debug: false});
  let outcome;
  try {
    outcome = outcomeOfStatus(wasi.start(await WebAssembly.instantiate(module, {wasi_snapshot_preview1: wasi.wasiImport})));
  } catch (error) {
    outcome = error instanceof Ending ? {kind: error.kind} : isOutOfStack(error) ? {kind: 'out-of-stack'}
            : error instanceof RangeError ? {kind: 'out-of-memory'} : {kind: 'failed', cause: error.message.replace(/^unreachable.*/, 'aborted')};
  }
  streams.flush();
  return {...outcome, ignoredInput: stdin.file_pos === 0n, isReusable: true};
});
