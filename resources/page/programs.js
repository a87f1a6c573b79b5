// For ui/judge/web/page_runner.cpp. Students' programs are built and run in a frame that has no origin, and so none of the
// page's storage. Where the browser gives that frame a process of its own, a program cannot bring the page down either.

/** A frame that has not answered for this long has been ended by the browser, for the memory that a program took. */
const kSilenceOfTheDead = 4000;
const requests = new Map();
const builtPrograms = new Map();
let requestCount = 0;
let supervisor = null;

const documentRead = new Promise((read) => document.addEventListener('DOMContentLoaded', read));
const piecesOf = (pack) => [...document.querySelectorAll(`script[data-pack="${pack}"]`)];

class Supervisor {
  packs = new Map();
  askedAt = null;
  hasAnswered = false;

  constructor() {
    this.frame = Object.assign(document.createElement('iframe'), {hidden: true, sandbox: 'allow-scripts'});
    this.frame.srcdoc = `<script>${bytesOf};(${supervise})()<\/script>`;
    const {port1, port2} = new MessageChannel();
    this.frame.onload = () => this.frame.contentWindow.postMessage(null, '*', [port2]);
    this.port = port1;
    this.port.onmessage = ({data}) => this.hear(data);
    document.body.append(this.frame);
  }

  hear({id, outcome}) {
    this.askedAt = null;
    this.hasAnswered = true;
    if (requests.has(id))
      requests.get(id).outcome = outcome;
  }

  /** A few pieces at a time, so that the page never stalls. */
  provide(name) {
    if (this.packs.has(name))
      return this.packs.get(name);
    const pack = {sent: 0};
    pack.whole = documentRead.then(async () => {
      const pieces = piecesOf(name);
      for (const [index, piece] of pieces.entries()) {
        this.port.postMessage({kind: 'piece', file: piece.dataset.file, text: piece.textContent});
        pack.sent = (index + 1) / pieces.length;
        if (index % 8 === 7)
          await new Promise((next) => setTimeout(next));
      }
    });
    this.packs.set(name, pack);
    return pack;
  }

  isDead() {
    if (this.askedAt === null) {
      this.askedAt = performance.now();
      this.unansweredLooks = 0;
      this.port.postMessage({kind: 'ping'});
    }
    // Looks are counted too, as the whole machine may have been asleep.
    return ++this.unansweredLooks > 3 && performance.now() - this.askedAt > kSilenceOfTheDead * (this.hasAnswered ? 1 : 3);
  }
}

function request(kind, program, details) {
  const id = ++requestCount;
  const own = supervisor ??= new Supervisor();
  const pack = own.provide(program.pack);
  requests.set(id, {program, pack, kind});
  pack.whole.then(() => requests.has(id) && own.port.postMessage({kind, id, program, ...details}));
  return id;
}

const programServices = {
  hasPack: (name) => kPacks.includes(name),
  buildProgram(program) {
    const id = request('build', {...program, id: requestCount + 1});
    builtPrograms.set(id, requests.get(id).program);
    return id;
  },
  runProgram: (programId, settings, input) => request('run', builtPrograms.get(programId), {settings, input: new Uint8Array(input)}),

  /** How much of its runtime is there, from 0 to 1; or at last its outcome, whose bytes are then in files of /tmp. */
  outcomeOf(id) {
    const asked = requests.get(id);
    if (!asked.outcome && supervisor.isDead()) {
      for (const each of requests.values())
        each.outcome ??= {kind: supervisor.hasAnswered ? 'out-of-memory' : 'forbidden'};
      supervisor.frame.remove();
      supervisor = null;
    }
    if (!asked.outcome)
      return asked.pack.sent;
    const {executable, output, errors, events, ...rest} = asked.outcome;
    asked.program.executable ??= executable;
    for (const [name, bytes] of Object.entries({output, errors, events}))
      program.FS.writeFile(`/tmp/run-${name}`, bytes ?? '', {canOwn: true});
    return rest;
  },
  dropRequest(id) {
    requests.delete(id);
    supervisor?.port.postMessage({kind: 'cancel', id});
  },
  dropProgram(id) {
    builtPrograms.delete(id);
    supervisor?.port.postMessage({kind: 'drop', id});
  },
};
