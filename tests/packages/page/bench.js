// The page's figures in docs/developers/performance.md. It fails if one misses its target.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const {test} = require('node:test');
const {pathToFileURL} = require('node:url');
const {PageDriver, address, browser, desktop, fullAddress, pageTest, scratch, sleep} = require('./driver');
const {watchedProgram} = require('./programs');
const {gameOf, searchOfEverySquare} = require('./positions');

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** From the start of navigation, in a fresh profile, so that nothing compiled is cached. */
async function pageStart(url) {
  const context = await (await browser()).newContext({viewport: {width: 1280, height: 720}});
  const d = new PageDriver(await context.newPage());
  await sleep(1000); // The browser's own start is not the page's.
  await d.visit(url);
  const milliseconds = await d.page.evaluate(() => performance.getEntriesByName('first-frame')[0].startTime);
  await context.close();
  await sleep(500);
  return milliseconds;
}

test('first frame', async (t) => {
  const times = [[], [], []];
  for (let turn = 0; turn < 7; ++turn) {
    for (const [i, url] of [pathToFileURL(process.env.EMPTY_PAGE).href, address, fullAddress].entries())
      times[i].push(await pageStart(url));
  }
  const [empty, small, full] = times.map(median);
  t.diagnostic(`an empty window ${empty.toFixed()} ms; the page ${small.toFixed()} ms, ${(small / empty).toFixed(2)} times that`);
  t.diagnostic(`the full page ${full.toFixed()} ms, ${(full / small).toFixed(2)} times the small one's`);
  assert.ok(small <= 1.5 * empty && full <= 1.2 * small);
});

/** From pasting a position until the page shows `answer`. */
async function pageSolving(d, file, answer) {
  await d.page.evaluate((text) => navigator.clipboard.writeText(text), fs.readFileSync(file, 'utf8'));
  await d.page.evaluate((wanted) => {
    addEventListener('keydown', () => { window.began = performance.now(); }, {capture: true});
    const isShown = () => tell('inspect').some(({name, text}) => name === 'answer' && text.startsWith(`${wanted} `));
    window.solved = new Promise((done) => {
      const look = () => isShown() ? done(performance.now() - window.began) : setTimeout(look, 20);
      look();
    });
  }, answer);
  await d.key('Control+v');
  return d.page.evaluate(() => window.solved);
}

/** The desktop's window program, solving the same and writing a small picture. */
function desktopSolving(file) {
  const began = performance.now();
  desktop('knightline', file, '--export', `${scratch}/solved.png`, '--size', '320x240');
  return performance.now() - began;
}

// On each side, less the time for a tiny position, which leaves the solver's.
pageTest('speed', {}, async (d, t) => {
  for (const [name, large, tiny] of [['22 pawns', gameOf(22), gameOf(2)],
    ['a search of every square of 1000×1000', searchOfEverySquare(1000), searchOfEverySquare(8)]]) {
    const files = [large, tiny].map((position, i) => {
      const file = `${scratch}/${i}.knightline`;
      fs.writeFileSync(file, JSON.stringify(position));
      return [file, desktop('knightline-cli', position.mode, file).trim()];
    });
    const [onDesktop, inPage] = [[], []];
    for (let turn = 0; turn < 7; ++turn) {
      onDesktop.push(desktopSolving(files[0][0]) - desktopSolving(files[1][0]));
      inPage.push(await pageSolving(d, ...files[0]) - await pageSolving(d, ...files[1]));
    }
    const ratio = median(inPage) / median(onDesktop);
    t.diagnostic(`${name}: desktop ${median(onDesktop).toFixed()} ms, page ${median(inPage).toFixed()} ms: ${ratio.toFixed(1)} times`);
    assert.ok(median(onDesktop) > 0, 'The noise is larger than the work.');
  }
});

// Each turn has another text, so that nothing built is used again. The first starts the runtime.
pageTest('watching', {visit: fullAddress}, async (d, t) => {
  fs.writeFileSync(`${scratch}/case.txt`, '1\n2 2 7 7\n');
  const misses = [];
  for (const [ending, comment, allowed] of [['py', '#', (time) => 3 * time + 1000], ['cpp', '//', (time) => 5 * time]]) {
    const [onDesktop, inPage] = [[], []];
    for (let turn = 0; turn < 4; ++turn) {
      const program = `${watchedProgram('path', ending)}${comment} ${turn}\n`;
      fs.writeFileSync(`${scratch}/watched.${ending}`, program);
      let began = performance.now();
      desktop('knightline-cli', 'watch', 'path', `${scratch}/watched.${ending}`, '--input', `${scratch}/case.txt`);
      onDesktop.push(performance.now() - began);
      await d.paste(program);
      began = performance.now();
      await d.key('F7');
      await d.says('runSummary', 'Its answer, 4, is right.', 120);
      inPage.push(performance.now() - began);
      await d.press('stopWatching');
    }
    const [first, own, page] = [inPage[0], median(onDesktop.slice(1)), median(inPage.slice(1))];
    t.diagnostic(`${ending}: desktop ${own.toFixed()} ms, page ${page.toFixed()} ms of ${allowed(own).toFixed()} allowed; at first ${first.toFixed()} ms`);
    if (page > allowed(own))
      misses.push(ending);
  }
  assert.deepEqual(misses, []);
});

pageTest('longest stall', {}, async (d, t) => {
  await d.watchStalls();
  const stalls = {};
  async function measure(name, action) {
    await d.stall();
    const began = performance.now();
    await action();
    await sleep(300);
    await d.gone('progress', 120);
    stalls[name] = await d.stall();
    t.diagnostic(`${name}: ${stalls[name] || 'under 50'} ms, in ${(performance.now() - began).toFixed()} ms`);
  }
  const open = (position) => {
    fs.writeFileSync(`${scratch}/large.knightline`, JSON.stringify(position));
    return d.open(`${scratch}/large.knightline`);
  };
  const exportBy = (menus, entry, dialogs) => d.download(async () => {
    await d.menu(...menus, entry);
    for (let i = 0; i < dialogs; ++i)
      await d.button('OK');
  });
  const play = async () => {
    await d.key('Space');
    await sleep(2000);
    await d.key('End');
  };

  await measure('presenting, and back', async () => {
    await d.key('F5');
    await d.gone({kind: 'QMenuBar'});
    await d.key('F5');
  });
  await measure('15 pawns', () => open(gameOf(15)));
  await measure('playing them', play);
  await measure('their tree', () => d.press('treeView'));
  await measure('22 pawns', () => open(gameOf(22)));
  await measure('a search of every square of 1000×1000', () => open(searchOfEverySquare(1000)));
  await measure('playing it', play);
  await measure('a picture', () => exportBy(['&File', 'Export'], 'exportPicture', 1));
  await measure('a copied picture', () => d.key('Control+c'));
  await measure('an animation', () => exportBy(['&File', 'Export'], 'exportAnimation', 2));
  await measure('a worksheet', () => exportBy(['&Lessons'], 'worksheet', 2));
  await measure('a race', () => d.press('raceView'));
  await measure('the lab', () => d.press('labView'));
  await measure('random walls', async () => {
    await d.menu('&Board', 'Walls', 'randomWalls');
    await d.button('OK');
  });
  await measure('a link', () => d.menu('&Edit', 'Copy', 'copyLink'));
  assert.ok(Math.max(...Object.values(stalls)) <= 200);
});
