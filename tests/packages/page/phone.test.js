// The page on a phone, by fingers alone.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const {address, eventually, pageTest, sleep} = require('./driver');

const phone = (width, height) => ({hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: {width, height}});
const wantsKeyboard = (d) => d.page.evaluate(() => !(document.activeElement.readOnly ?? true));

async function menu(d, ...entries) {
  await d.tap('menu');
  for (const entry of entries)
    await reach(d, {kind: 'QPushButton', ...entry instanceof RegExp ? {text: entry} : {name: `${entry}Entry`}});
}

/** Scrolls to it with a finger, and taps it. */
async function reach(d, wanted) {
  const input = await d.page.context().newCDPSession(d.page);
  const touch = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', {type, touchPoints});
  for (let swipe = 0; swipe < 20; ++swipe) {
    const [x, y] = await d.aim(wanted);
    const area = (await d.all('menuSheet'))[0] ?? await d.find('words');
    const bottom = area.y + area.height;
    if (y < bottom - 10)
      break;
    await touch('touchStart', {x, y: bottom - 10});
    for (const rise of [30, 60, 100])
      await touch('touchMove', {x, y: bottom - rise});
    await touch('touchEnd');
  }
  await d.tap(wanted);
}

for (const [width, height] of [[360, 640], [390, 844], [640, 360], [844, 390]]) {
  pageTest(`fits a phone of ${width}×${height}`, phone(width, height), async (d) => {
    await d.find({kind: 'QMainWindow', width, height});
    assert.equal(await d.page.evaluate(() => visualViewport.scale), 1);
    assert.ok((await d.find('board')).squares[2] > 0.75 * Math.min(width, height));
    assert.deepEqual((await d.all({kind: /Button/})).filter((button) => Math.min(button.width, button.height) < 44), []);
    await d.page.touchscreen.tap(...await d.square('a4'));
    await d.says('answer', '1 move');
    await d.tap('forward');
    await d.says('caption', /^Step 1/);

    await menu(d, /^Lessons/, 'astar-1-rings');
    await reach(d, 'key4');
    await reach(d, 'submit');
    await d.says('slideGuess', '✓ Correct');
    await d.tap('retreat');
    await d.tap('leaveLesson');
    await d.says('answer', '1 move');
    assert.equal(await wantsKeyboard(d), false);
  });
}

pageTest('follows a link with no keyboard, turns, and takes a larger text', {...phone(390, 844), visit: false}, async (d) => {
  await d.visit(`${address}#${fs.readFileSync(`${__dirname}/../../data/version-1.link`, 'utf8').split('#')[1]}`);
  await d.says('caption', /^Step 3/);
  assert.equal(await wantsKeyboard(d), false);
  const before = (await d.find('answer')).height;
  await menu(d, /^View/, /^Appearance/, /^Text size/, 'text130');
  await eventually(async () => assert.ok((await d.find('answer')).height > 1.15 * before));
  await d.page.setViewportSize({width: 844, height: 390});
  await d.find({kind: 'QMainWindow', width: 844, height: 390});
  await d.says('caption', /^Step 3/);
});

pageTest('does a homework, and keeps it through a reload', {...phone(360, 640), visit: `${address}#lesson=game-homework`}, async (d) => {
  for (const [field, text] of [['studentName', 'A'], ['studentNumber', '2021001']]) {
    await reach(d, field);
    await eventually(async () => assert.ok(await wantsKeyboard(d)));
    await d.page.keyboard.type(text);
  }
  await reach(d, 'signIn');
  await sleep(300);
  await d.tap('advance');
  await reach(d, 'key9');
  await reach(d, 'submit');
  await d.says('feedback', /^Not 9/);
  await d.reload();
  await d.tap('handIn');
  const {number, tasks} = JSON.parse(fs.readFileSync(await d.download(() => d.tap('saveHandIn'))));
  assert.deepEqual([number, tasks.map(({answers}) => answers)], ['2021001', [['9']]]);
});
