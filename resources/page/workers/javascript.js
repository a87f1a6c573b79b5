// Runs one JavaScript program, with as much of Node.js as a solution uses.
import {Ending, Streams, answerWith, confine, isOutOfStack, outcomeOfStatus, send} from './common.js';
import {makeNode} from './node.js';

const evaluate = eval; // By another name, it runs in the global scope.
const later = setTimeout.bind(self);

/** Each line keeps its number. */
function withRequires(text) {
  const keepingLines = (found, replacement) => replacement.replace(/\n/g, ' ') + found.replace(/.+/g, '');
  return text.replace(/^#!/, '//').replace(/^[ \t]*import\b\s*([^'"(]*?)\s*from\s*(['"][^'"]+['"])/gm, (found, names, from) =>
    keepingLines(found, names.match(/\{[^}]*\}|[\w$]+(?=\s*(,|$))/g).map((name) => `const ${name.replace(/\bas\b/g, ':')} = require(${from})`).join(';')));
}

/** `export` becomes assignments after the last line. */
function withExports(text) {
  let assignments = '';
  const plain = text.replace(/^([ \t]*)export\s*(default\b|\{[^}]*\}|(?=(?:async +)?(?:function\*?|const|let|var|class) +([\w$]+)))/gm, (found, indent, what, name) => {
    assignments += name ? `;exports.${name} = ${name}` : what === 'default' ? '' : `;Object.assign(exports, ${what})`;
    return indent + (what === 'default' ? 'module.exports =' : '') + found.replace(/.+/g, '');
  });
  return `${plain}\n${assignments}`;
}

function loaderOf(files, node) {
  const loaded = {};
  function load(path, isMain) {
    const module = loaded[path] = {exports: {}};
    const require = (name) => {
      const parts = isMain ? ['modules'] : path.split('/').slice(0, -1);
      for (const part of name.replace(/(\.js)?$/, '.js').split('/'))
        part === '..' ? parts.pop() : part === '.' || parts.push(part);
      const wanted = parts.join('/');
      const found = name.startsWith('.') ? wanted in files && (loaded[wanted] ?? load(wanted)).exports : node.modules[name.replace(/^node:/, '')];
      if (!found)
        throw new Error(`Cannot find module '${name}'`);
      return found;
    };
    require.main = isMain ? module : null;
    const kind = isMain && files['package.json'].includes('module') ? 'async ' : '';
    const strictness = kind || /^(\s|\/\/.*|#!.*|\/\*[^]*?\*\/)*['"]use strict['"]/.test(files[path].slice(0, 2000)) ? '"use strict";' : '';
    module.ended = evaluate(`(${kind}function (exports, require, module, __dirname, __filename) {${strictness}{${withExports(withRequires(files[path]))}}})\n//# sourceURL=${path.split('/').pop()}`)
        .call(module.exports, module.exports, require, module, '.', path);
    return module;
  }
  return load;
}

/** Typed arrays lie outside the heap, where no limit of the browser's stops them. */
function limitBuffers(mostBytes, end) {
  for (const name of Object.getOwnPropertyNames(globalThis).filter((each) => /^\w+\dArray$|^ArrayBuffer$/.test(each)))
    globalThis[name] = new Proxy(globalThis[name], {
      construct: (Kind, list, Own) => typeof list[0] === 'number' && list[0] * (Kind.BYTES_PER_ELEMENT ?? 1) > mostBytes
          ? end('out-of-memory') : Reflect.construct(Kind, list, Own === globalThis[name] ? Kind : Own),
    });
}

answerWith(({program, settings, input}) => new Promise(() => {
  let isOver = false;
  // The program may catch what is thrown, so the outcome is sent first. The supervisor then ends the worker.
  function finish(outcome) {
    if (!isOver) {
      isOver = true;
      try {
        node.process.emit('exit', outcome.status ?? 0);
      } catch {
        // Its own handler of the exit changes nothing.
      }
      streams.flush();
      send({outcome: {...outcome, ignoredInput: !node.hasReadInput()}});
    }
    throw new Ending(outcome.kind);
  }
  function crash(error) {
    if (isOver)
      return;
    const stack = String(error?.stack ?? '').split('\n').filter((line) => /\w\.js:\d+/.test(line) && !line.includes('blob:'));
    streams.write('errors', [String(error), ...stack.slice(0, 10), ''].join('\n'));
    finish(isOutOfStack(error) ? {kind: 'out-of-stack'} : error === 'out of memory' ? {kind: 'out-of-memory'} : outcomeOfStatus(1));
  }
  const streams = new Streams(settings, (kind) => finish({kind}));
  const node = makeNode({input, streams, settings, exit: (status) => finish(outcomeOfStatus(status))});
  for (const type of ['error', 'unhandledrejection']) {
    self.addEventListener(type, (event) => {
      event.preventDefault();
      attempt(() => crash(event.error ?? event.reason));
    });
  }
  function attempt(action) {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Ending))
        attempt(() => crash(error));
    }
  }
  // A promise that is rejected is reported a turn later.
  const goOn = (idleTurns) => later(() => attempt(() => node.turn() ? goOn(0) : idleTurns < 1 ? goOn(idleTurns + 1) : node.process.exit()));

  confine();
  limitBuffers(settings.mostMemory, (kind) => finish({kind}));
  Object.assign(globalThis, node.globals);
  attempt(() => {
    const load = loaderOf(program.files, node);
    if (settings.probing)
      load('knightline_probes.cjs');
    load(program.main, true).ended?.catch?.((error) => attempt(() => crash(error)));
    goOn(0);
  });
}));
