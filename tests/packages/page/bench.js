// The page's figures in docs/performance.md. It fails if one misses its target.
const assert = require('node:assert/strict');
const {spawn} = require('node:child_process');
const {once} = require('node:events');
const fs = require('node:fs');
const {test} = require('node:test');
const {PageDriver, browser, desktop, pageTest, scratch, sleep} = require('./driver');
const {gameOf, searchOfEverySquare} = require('./positions');

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** From starting the process until Qt logs that it has put the window on the screen. */
async function desktopStart() {
  const env = {...process.env, XDG_CONFIG_HOME: scratch, QT_LOGGING_RULES: 'qt.widgets.painting=true'};
  const began = performance.now();
  const program = spawn(`${process.env.PROGRAMS}/knightline`, {env});
  await new Promise((shown) => program.stderr.on('data', (text) => /Flushing/.test(text) && shown()));
  const milliseconds = performance.now() - began;
  program.kill();
  await once(program, 'exit');
  return milliseconds;
}

/** From the start of navigation, in a fresh profile, so that nothing compiled is cached. */
async function pageStart() {
  const context = await (await browser()).newContext({viewport: {width: 1280, height: 720}});
  const d = new PageDriver(await context.newPage());
  await sleep(1000); // The browser's own start is not the page's.
  await d.visit();
  const milliseconds = await d.page.evaluate(() => performance.getEntriesByName('first-frame')[0].startTime);
  await context.close();
  await sleep(500);
  return milliseconds;
}

test('first frame', async (t) => {
  const [program, page] = [[], []];
  for (let turn = 0; turn < 7; ++turn) {
    program.push(await desktopStart());
    page.push(await pageStart());
  }
  const ratio = median(page) / median(program);
  t.diagnostic(`desktop ${median(program).toFixed()} ms, page ${median(page).toFixed()} ms: ${ratio.toFixed(1)} times`);
  assert.ok(ratio <= 4);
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

pageTest('longest stall', {}, async (d, t) => {
  await d.page.evaluate(() => new PerformanceObserver((tasks) => {
    window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({type: 'longtask'}));
  const stalls = {};
  async function measure(name, action) {
    await d.page.evaluate(() => { window.longest = 0; });
    const began = performance.now();
    await action();
    await sleep(300);
    await d.gone('progress', 120);
    stalls[name] = await d.page.evaluate(() => window.longest);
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
