// The page starts, fits, and does all that the window does.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const http = require('node:http');
const {desktop, eventually, middleOf, pageTest, scratch, sleep} = require('./driver');

pageTest('plays both modes', {}, async (d) => {
  await d.says('answer', '4 moves');
  await d.press('clear');
  await d.key('k');
  await d.click('a1');
  await d.key('t');
  await d.click('h8');
  await d.says('answer', '6 moves');
  await d.key('ArrowRight');
  await d.says('counter', /^1 \//);
  await d.press('play');
  await d.says('counter', 'move 6 / 6', 60);
  await d.press('pawn');
  await d.click('b2');
  await d.click('c2');
  await d.says('answer', '7 moves');
  await d.click('b2', {button: 'right'});
  await d.says('answer', '1 move');
  await d.press('treeView');
  await d.find('tree');
  assert.equal(await d.page.title(), 'Untitled* — Knightline');
});

pageTest('fills the page and follows its size and language', {locale: 'zh-CN', deviceScaleFactor: 1.5}, async (d) => {
  await d.says('answer', '4 步');
  for (const size of [{width: 1280, height: 720}, {width: 1700, height: 1000}, {width: 640, height: 600}]) {
    await d.page.setViewportSize(size);
    await d.find({kind: 'QMainWindow', x: 0, y: 0, ...size});
  }
  await sleep(500); // The type follows the size.
  await d.key('F1');
  await d.find('keyList');
});

pageTest('opens from a static host, and asks it for nothing more', {visit: false}, async (d) => {
  const asked = [];
  const server = http.createServer((request, response) => {
    asked.push(request.url);
    response.setHeader('Content-Type', 'text/html').end(fs.readFileSync(process.env.PAGE));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    const url = `http://127.0.0.1:${server.address().port}/class/knightline.html`;
    await d.visit(url);
    await d.says('answer', '4 moves');
    assert.deepEqual([asked, d.complaints.splice(0)], [['/class/knightline.html'], [url]]);
  } finally {
    server.close();
  }
});

pageTest('shows a sign while it loads, and says when it is cut short', {visit: false}, async (d) => {
  const whole = fs.readFileSync(process.env.PAGE, 'utf8');
  assert.ok(whole.indexOf('Loading Knightline') < 20_000);
  fs.writeFileSync(`${scratch}/cut.html`, whole.slice(0, whole.length / 2));
  await d.page.goto(`file://${scratch}/cut.html`);
  await d.page.getByText('damaged or incomplete').waitFor();
});

pageTest('says that a browser is too old', {visit: false, locale: 'zh-CN'}, async (d) => {
  await d.page.addInitScript(() => delete WebAssembly.Exception);
  await d.page.goto(`file://${process.env.PAGE}`);
  await d.page.getByText('这个浏览器太旧').waitFor();
});

pageTest('runs every entry of every menu, and closes every dialog', {}, async (d) => {
  d.page.on('filechooser', (chooser) => chooser.setFiles([]));
  const isDialog = {kind: /Dialog|MessageBox/};
  let entries = 0;
  let dialogs = 0;
  async function openMenu(way) {
    for (const text of way)
      await d.press({kind: 'QAction', text, opensMenu: true});
    await d.find({kind: 'QAction', menu: way.at(-1)});
  }
  async function closeMenus() {
    while ((await d.all({kind: 'QMenu'})).length > 0)
      await d.page.mouse.click(1270, 5);
  }
  async function runAllIn(way) {
    await openMenu(way);
    const listed = await d.all({kind: 'QAction', menu: way.at(-1)});
    await closeMenus();
    for (const {name, text, opensMenu} of listed) {
      if (opensMenu) {
        await runAllIn([...way, text]);
        continue;
      }
      if (['chinese', 'present', 'board1000', 'addSlide', 'editLesson', 'notes'].includes(name) || /^text1[136]/.test(name)) // Each has a test of its own.
        continue;
      await openMenu(way);
      const [entry] = await d.all({kind: 'QAction', name, menu: way.at(-1), enabled: true});
      entry ? await d.page.mouse.click(...middleOf(entry)) : await closeMenus();
      entries += entry ? 1 : 0;
      await sleep(100);
      if ((await d.all(isDialog)).length > 0) {
        ++dialogs;
        await d.key('Escape');
        await sleep(100);
        if ((await d.all({kind: 'QMessageBox'})).length > 0)
          await d.button(/Discard|Close without|Don.t Save/);
      }
      await d.gone(isDialog);
    }
  }
  for (const title of ['&File', '&Step', '&Edit', '&Board', '&View', '&Lessons', '&Help'])
    await runAllIn([title]);
  assert.ok(entries >= 75 && dialogs >= 12, `${entries} entries, ${dialogs} dialogs`);
});

pageTest('opens the Board button, drop-downs and context menus, and survives a drag of text', {}, async (d) => {
  await d.press('boardMenu');
  await d.press({kind: 'QAction', name: 'board50'});
  await d.says('boardMenu', /^50×50/);
  await d.press('settingsPanel');
  await d.press('algorithm');
  await d.key('ArrowDown');
  await d.key('Enter');
  await d.says('algorithm', /BFS/);

  await d.key('Control+m');
  await d.type('slideTextField', 'some words');
  await sleep(2000); // The editor tries the slide in a hidden window, which must leave it the keyboard.
  await d.page.keyboard.type(' to drags');
  await d.key('Backspace');
  await d.key('Control+a');
  const {x, y} = await d.find('slideTextField');
  await d.page.mouse.move(x + 30, y + 14);
  await d.page.mouse.down();
  await d.page.mouse.move(x + 90, y + 50, {steps: 5});
  await d.page.mouse.up();
  await d.page.mouse.click(x + 30, y + 14, {button: 'right'});
  await d.find({kind: 'QMenu'});
  await d.key('Escape');
  await d.says('slideTextField', 'some words to drag');

  await d.page.keyboard.type('\n'.repeat(20));
  await d.page.mouse.click(...middleOf(await d.find({kind: 'QScrollBar'})), {button: 'right'});
  await d.menu('&Board', 'boardSize');
  await d.page.mouse.click(...middleOf(await d.find('width')), {button: 'right'});
  await d.find({kind: 'QMenu'});
});

pageTest('presents a lesson in full screen', {screen: {width: 1280, height: 720}}, async (d) => {
  const isFullScreen = () => d.page.evaluate(() => document.fullscreenElement !== null);
  await d.menu('&Lessons', 'astar-1-rings');
  await d.key('F5');
  await d.gone({kind: 'QMenuBar'});
  await eventually(async () => assert.ok(await isFullScreen()));
  for (const key of ['PageDown', 'End', 'PageDown'])
    await d.key(key).then(() => sleep(300));
  await d.find({text: /^4\. Guessing/});
  await d.page.evaluate(() => document.exitFullscreen()); // The browser keeps Escape for this.
  await d.find({kind: 'QMenuBar'});
  await d.key('F5');
  await d.gone({kind: 'QMenuBar'});
  await d.key('F5');
  await eventually(async () => assert.ok(!await isFullScreen()));
});

pageTest('checks pasted answers and steps', {}, async (d) => {
  await d.paste('def solve(): pass');
  await d.press('answersTab');
  await d.press('copyTests');
  await d.says('notice', /^Copied/);
  fs.writeFileSync(`${scratch}/tests.txt`, await d.page.evaluate(() => navigator.clipboard.readText()));
  await d.press('answers');
  await d.paste(desktop('knightline-cli', 'path', `${scratch}/tests.txt`, '--preset', 'tutorial'));
  await d.says('answers', /^2\n/);
  await d.press('runCheck');
  await d.says('mistake', 'Likely mistake: The heuristic overestimates');
  await d.menu('&File', 'new');
  await d.press('stepsTab');
  await d.paste('b2\na4\n');
  await d.says('stepsVerdict', '✗ Step 2 is not legal');
});

pageTest('asks and marks a question', {}, async (d) => {
  await d.key('q');
  await d.says('question', 'Which square is expanded next? Click it.');
  await d.click('c4');
  await d.says('verdict', /Correct/);
  assert.match(await d.page.locator('#speech').textContent(), /Correct/);
  await d.key('Escape');
  await d.says('answer', '4 moves');
});

pageTest('takes Chinese from an input method, and changes language and text size', {}, async (d) => {
  await d.key('Control+m');
  await d.press('lessonTitle');
  const input = await d.page.context().newCDPSession(d.page);
  for (const text of ['ma', 'ma zou'])
    await input.send('Input.imeSetComposition', {text, selectionStart: text.length, selectionEnd: text.length});
  await input.send('Input.insertText', {text: '马走'});
  await d.page.keyboard.type('ri');
  await d.paste('日字');
  await d.says('lessonTitle', '马走ri日字');
  await d.press('saveLesson');
  await d.type('fileName', '第一课');
  const lesson = await d.download(() => d.key('Enter'));
  assert.match(lesson, /第一课\.lesson$/);
  assert.equal(JSON.parse(fs.readFileSync(lesson)).title, '马走ri日字');

  await d.menu('&View', 'Appearance', 'Text size', 'text130');
  await sleep(200);
  await d.menu('&View', 'Language / 语言', 'chinese');
  await d.says('answer', '4 步');
});

pageTest('follows fingers', {hasTouch: true, isMobile: true, viewport: {width: 1180, height: 820}}, async (d) => {
  const input = await d.page.context().newCDPSession(d.page);
  const touch = (type, ...points) =>
    input.send('Input.dispatchTouchEvent', {type, touchPoints: points.map(([x, y], id) => ({x, y, id}))});
  const tap = (wanted) => d.tap(wanted);

  await d.page.touchscreen.tap(...await d.square('h1'));
  await tap('wall');
  for (const wall of ['e5', 'e4'])
    await d.page.touchscreen.tap(...await d.square(wall));
  await touch('touchStart', await d.square('b2'));
  await touch('touchMove', await d.square('c3'));
  await touch('touchEnd');
  await touch('touchStart', await d.square('e5'));
  await sleep(900);
  await touch('touchEnd');
  assert.ok(await d.page.evaluate(() => document.activeElement.readOnly ?? true), 'A keyboard would have opened');

  const before = (await d.find('board')).squares;
  const [x, y] = await d.square('d4');
  await touch('touchStart', [x - 40, y], [x + 40, y]);
  for (const step of [1, 2, 3, 4])
    await touch('touchMove', [x - 40 - 10 * step, y + 10 * step], [x + 40 + 10 * step, y + 10 * step]);
  await touch('touchEnd');
  await eventually(async () => assert.ok(Math.abs((await d.find('board')).squares[2] / before[2] - 2) < 0.05));
  assert.ok(Math.abs((await d.square('d4'))[1] - y - 40) < 3);

  await tap({kind: 'QAction', text: '&File'});
  await tap({kind: 'QAction', name: 'saveAs'});
  const {knight, target, walls} = JSON.parse(fs.readFileSync(await d.download(() => tap({text: 'OK'}))));
  assert.deepEqual({knight, target, walls}, {knight: [2, 2], target: [7, 0], walls: [[4, 3]]});
});

pageTest('presents by touch alone', {hasTouch: true, isMobile: true, viewport: {width: 1180, height: 820}}, async (d) => {
  const tap = (wanted) => d.tap(wanted);
  await tap({kind: 'QAction', text: '&Lessons'});
  await tap({kind: 'QAction', name: 'wrong-1-answer'});
  await tap('present');
  await d.gone({kind: 'QMenuBar'});
  await sleep(1000); // The type follows the size.
  await tap('advanceByTouch');
  await d.find({text: /^No. It fails/});
  await tap('presentByTouch');
  await d.find({kind: 'QMenuBar'});
});

pageTest('is whole on a tablet held upright', {hasTouch: true, isMobile: true, viewport: {width: 768, height: 1024}}, async (d) => {
  await eventually(async () => {
    const {width} = await d.find({kind: 'QMainWindow'});
    assert.ok(Math.abs(await d.page.evaluate(() => visualViewport.width) - width) < 2);
  });
});
