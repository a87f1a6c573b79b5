// Students' programs are checked, watched and marked in the page, and can do it no harm.
const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const {desktop, fullAddress, pageTest, scratch} = require('./driver');
const {kSlips, programText, watchedProgram} = require('./programs');

pageTest('the small page runs JavaScript, and says where the rest runs', {}, async (d) => {
  assert.match(await d.check(programText('path', 'js')), /^Accepted/);
  await d.key('Control+2');
  assert.match(await d.check(programText('game', 'js', 'greedy')), /^Wrong answer.*Likely mistake: Greedy/s);
  assert.match(await d.check('const a = 1;\nconsole.log(a b);'), /^Not compiled.*SyntaxError/s);
  assert.match(await d.check(programText('path', 'py')), /^Not run here.*-full\.html/s);
  assert.match(await d.check(programText('path', 'java')), /^Not run here.*desktop/s);
});

pageTest('finds where a program goes wrong, in each language', {visit: fullAddress}, async (d) => {
  for (const [ending, ...slip] of [['js', 'of moves', 'of moves.slice(1)'], ['py', 'in MOVES', 'in MOVES[1:]'], ['c', 'moves[at] + 1', 'moves[at] + 2'],
                                   ['cpp', 'int i = 0; i < 8', 'int i = 1; i < 8']]) {
    assert.match(await d.check(watchedProgram('path', ending).replace(...slip)), /^Wrong answer/);
    await d.press('watchFailure');
    await d.says('caption', /^It went wrong here/, 120);
    await d.press('stopWatching');
  }
});

pageTest('ends a loop, a flood and a hoard in their verdicts, and can cancel', {visit: fullAddress}, async (d) => {
  await d.paste('console.log(1); for (;;);');
  await d.key('F9');
  await d.press('cancel');
  await d.gone('progress');
  for (const [program, verdict] of [
    ['const fs = require("fs");\nfor (;;);', /^Too slow.*2 times the desktop's limit/s],
    ['import sys\nwhile True: print("1" * 999)', /^Bad output/],
    ['import sys\nx = []\nwhile True: x.append(bytearray(1 << 24))', /^Crashed.*memory/s],
    ['#include <vector>\nint main() { std::vector<int> v; for (;;) v.push_back(1); }', /^Crashed.*memory/s],
    ['const fs = require("fs"), all = [];\nfor (;;) all.push(new Array(2e7).fill(0.5));', /^(Crashed.*memory|Too slow)/s],
    ['import sys\ndef f(n): return f(n + 1)\nf(0)', /^Crashed.*stack/s]])
    assert.match(await d.check(program), verdict);
  assert.match(await d.check(programText('path', 'js')), /^Accepted/);
});

pageTest('gives C the long and the stack that it has on a judge', {visit: fullAddress}, async (d) => {
  assert.match(await d.check('#include <stdio.h>\nint main() { long big = 1L << 40; printf("%ld\\n", big >> 34); }'), /Yours says 64/);
  assert.match(await d.check('#include <stdio.h>\nint main() { volatile int a[9000000]; a[8999999] = 77; printf("%d\\n", a[8999999]); }'), /Yours says 77/);
});

pageTest('starts each run afresh, and ends it as the language does', {visit: fullAddress}, async (d) => {
  const counts = 'import os\nn = len(os.listdir("/tmp"))\nopen(f"/tmp/{n}", "w").write("x")\nout = open(1, "w")\ndef f(): return 60 + n\nout.write(str(f()))';
  assert.match(await d.check(counts), /^Wrong answer\nYours says 60(?!.*vary)/s);
  assert.match(await d.check('"use strict";\nconst fs = require("fs");\nundeclared = 1;'), /^Crashed.*undeclared/s);
  assert.match(await d.check('import fs from "fs";\nexport const n = 61;\nconsole.log(fs.existsSync("input.txt") ? 0 : n);'), /Yours says 61/);
});

pageTest('keeps a program from the network, the storage and the next program', {}, async (d) => {
  const asked = [];
  const server = http.createServer((request, response) => response.end(String(asked.push(request.url))));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    const url = `http://127.0.0.1:${server.address().port}/`;
    const attempts = [`fetch('${url}').catch(() => {})`, `new XMLHttpRequest`, `importScripts('${url}')`, `new WebSocket('${url}')`,
                      'indexedDB.open("x")', 'localStorage.length', 'caches.keys()', 'new BroadcastChannel("x")'];
    const counts = `let reached = 70;\n${attempts.map((each) => `try { ${each}; ++reached; } catch {}\n`).join('')}`;
    assert.match(await d.check(`${counts}import('${url}').catch(() => {});\nglobalThis.left = 1;\nconsole.log(reached);`), /Yours says 70/);
    assert.match(await d.check('const seen = globalThis.left ?? 0;\nconsole.log(80 + seen);'), /Yours says 80/);
    assert.deepEqual(asked, []);
    d.complaints = d.complaints.filter((text) => !text.includes(url));
  } finally {
    server.close();
  }
});

pageTest('marks a class as the desktop does', {visit: fullAddress}, async (d) => {
  const folder = `${scratch}/class`;
  fs.mkdirSync(folder);
  let number = 2021000;
  const handIn = (name, ending, text) => fs.writeFileSync(`${folder}/${++number}-${name}.${ending}`, text);
  for (const [problem, slips] of Object.entries(kSlips)) {
    for (const ending of ['js', 'py', 'cpp'])
      slips.forEach((slip) => handIn(ending, ending, programText(problem, ending, slip)));
    handIn('c', 'c', watchedProgram(problem, 'c').replace(/fprintf\(stderr[^;]*;/g, ';'));
  }
  handIn('java', 'java', programText('game', 'java'));
  execFileSync('python3', ['-m', 'zipfile', '-c', `${scratch}/class.zip`, folder]);
  desktop('knightline', '--mark', `${scratch}/class.zip`, '--out', `${scratch}/marks`, '--lang', 'en');

  await d.open(`${scratch}/class.zip`);
  await d.says('marksSummary', /Not marked yet/); // Mark is off while the zip is read.
  await d.press('mark');
  await d.find('cancelMarking');
  await d.says('marksSummary', /without a total: 1\./, 1500);
  await d.gone('cancelMarking', 60);
  const downloads = [];
  d.page.on('download', (download) => downloads.push(download));
  await d.download(async () => {
    await d.press('saveMarks');
    for (const name of [/csv$/, /zip$/]) {
      await d.says('fileName', name);
      await d.button('OK');
    }
  });
  await d.says('notice', /^Wrote/, 120);
  const rowsOf = (file) => fs.readFileSync(file, 'utf8').trim().split('\r\n');
  const marks = rowsOf(await downloads.find((each) => each.suggestedFilename().endsWith('.csv')).path());
  const isJava = (row) => row.includes('"java"');
  assert.deepEqual(marks.filter((row) => !isJava(row)), rowsOf(`${scratch}/marks/marks.csv`).filter((row) => !isJava(row)));
  assert.match(marks.find(isJava), /"java",,0,missing,,not-run,/);
});
