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
  /** The packs whose runtime has answered. */
  started = new Set(['javascript']);
  askedAt = null;
  hasAnswered = false;

  constructor() {
    this.frame = Object.assign(document.createElement('iframe'), {sandbox: 'allow-scripts', tabIndex: -1, ariaHidden: true});
    // A browser gives a hidden frame's process a lower priority, and a right program might then run out of time.
    this.frame.style.cssText = 'position: fixed; top: 0; left: 0; width: 1px; height: 1px; border: 0; pointer-events: none';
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
    if (requests.has(id)) {
      requests.get(id).outcome = outcome;
      this.started.add(requests.get(id).program.pack);
    }
  }

  /** A few pieces at a time, so that the page never stalls. */
  provide(name) {
    if (this.packs.has(name))
      return this.packs.get(name);
    const whole = documentRead.then(async () => {
      const pieces = piecesOf(name);
      for (const [index, piece] of pieces.entries()) {
        this.port.postMessage({kind: 'piece', file: piece.dataset.file, text: piece.textContent});
        if (index % 8 === 7)
          await new Promise((next) => setTimeout(next));
      }
    });
    this.packs.set(name, whole);
    return whole;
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

function post(id) {
  const own = supervisor ??= new Supervisor();
  const message = requests.get(id);
  own.provide(message.program.pack).then(() => requests.has(id) && own.port.postMessage(message));
}

function request(kind, program, details) {
  const id = ++requestCount;
  requests.set(id, {kind, id, program, ...details});
  post(id);
  showStarting();
  return id;
}

function showStarting() {
  const waiting = [...requests.values()].find(({program, outcome}) => !outcome && !supervisor.started.has(program.pack));
  const sign = document.getElementById('starting');
  sign.hidden = !waiting;
  sign.firstChild.textContent = waiting?.program.startingWords ?? '';
}

/** The frame may have been ended while it was idle, or for another program, so only a second end is a request's own fault. */
function replaceSupervisor() {
  const {hasAnswered, frame} = supervisor;
  frame.remove();
  supervisor = null;
  for (const each of [...requests.values()].filter(({outcome}) => !outcome)) {
    if (hasAnswered && !each.isRepeated) {
      each.isRepeated = true;
      post(each.id);
    } else {
      each.outcome = {kind: hasAnswered ? 'out-of-memory' : 'forbidden'};
    }
  }
}

const programServices = {
  hasPack: (name) => kPacks.includes(name),
  buildProgram(program) {
    const id = request('build', {...program, id: requestCount + 1});
    builtPrograms.set(id, requests.get(id).program);
    return id;
  },
  runProgram: (programId, settings, input) => request('run', builtPrograms.get(programId), {settings, input: new Uint8Array(input)}),

  /** Null until there is one. Its bytes are then in files of /tmp. */
  outcomeOf(id) {
    const asked = requests.get(id);
    if (!asked.outcome && supervisor.isDead())
      replaceSupervisor();
    if (!asked.outcome)
      return null;
    const {executable, output, errors, events, ...rest} = asked.outcome;
    asked.program.executable ??= executable;
    for (const [name, bytes] of Object.entries({output, errors, events}))
      program.FS.writeFile(`/tmp/run-${name}`, bytes ?? '', {canOwn: true});
    return rest;
  },
  dropRequest(id) {
    requests.delete(id);
    showStarting();
    supervisor?.port.postMessage({kind: 'cancel', id});
  },
  dropProgram(id) {
    builtPrograms.delete(id);
    supervisor?.port.postMessage({kind: 'drop', id});
  },
};
