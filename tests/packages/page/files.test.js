// Work comes in, goes out, and is not lost.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const {address, desktop, eventually, pageTest, scratch, sleep} = require('./driver');

const kVersionOne = `${__dirname}/../../data/version-1.knightline`;

/** Whether the browser asks before the page is closed. It stays open if so. */
async function warnsOnClosing(d) {
  const outcome = Promise.race([d.page.waitForEvent('dialog').then((dialog) => dialog.dismiss()).then(() => true),
                                d.page.waitForEvent('close').then(() => false)]);
  await d.page.close({runBeforeUnload: true});
  return outcome;
}

pageTest('opens a file and saves it whole', {}, async (d) => {
  await d.open(kVersionOne);
  await d.says('answer', `${desktop('knightline-cli', 'game', kVersionOne).trim()} moves`);
  const copy = await d.download(() => d.key('Control+s'));
  assert.deepEqual(fs.readFileSync(copy), fs.readFileSync(kVersionOne));

  fs.writeFileSync(`${scratch}/坏 文件.txt`, Buffer.from('\ufeff1\r\n1 1 x 2\r\n', 'utf16le'));
  await d.open(`${scratch}/坏 文件.txt`);
  await d.says('notice', "坏 文件.txt: Line 2: 'x' is not a whole number.");
  fs.writeFileSync(`${scratch}/huge.txt`, Buffer.alloc(70 << 20, '1'));
  await d.open(`${scratch}/huge.txt`);
  await d.says('notice', /larger than the limit of 64 MiB/);
});

pageTest('takes what is dropped or pasted', {}, async (d) => {
  await d.paste('输入：kx = 0，ky = 2，positions = [[1,1],[2,2],[3,3]]');
  await d.says('answer', '8 moves');
  await d.page.evaluate(() => navigator.clipboard.writeText('a1 h8'));
  await d.menu('&Edit', 'paste');
  await d.says('answer', '6 moves');

  fs.writeFileSync(`${scratch}/queries.txt`, '2\n5 2 5 4\n1 1 2 2\n');
  const input = await d.page.context().newCDPSession(d.page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await input.send('Input.dispatchDragEvent', {type, x: 400, y: 300, data: {items: [], files: [`${scratch}/queries.txt`], dragOperationsMask: 1}});
  await d.button(/Discard|Close without|Don.t Save/);
  await d.says('answer', '2 moves');
  await d.find('queryList');
});

pageTest('downloads every export, and copies', {}, async (d) => {
  const exported = async (menus, entry, ...answers) => {
    await d.menu(...menus, entry);
    return fs.readFileSync(await d.download(async () => {
      for (const name of answers) {
        if (name)
          await d.type('fileName', name);
        await d.button('OK');
      }
    }), 'latin1');
  };
  assert.match(await exported(['&File', 'Export'], 'exportPicture', 'step'), /^.PNG/);
  assert.match(await exported(['&File', 'Export'], 'exportPicture', 'step.svg'), /Shortest path.*<\/svg>\s*$/s);
  assert.match(await exported(['&File', 'Export'], 'exportPicture', 'step.pdf'), /^%PDF.*%%EOF\s*$/s);
  assert.match(await exported(['&File', 'Export'], 'exportAnimation', null, 'run'), /^GIF89a.*;$/s);
  assert.match(await exported(['&Lessons'], 'worksheet', null, 'sheet'), /^%PDF.*%%EOF\s*$/s);
  desktop('knightline-cli', 'path', ...'--knight b2 --target g7 --heuristic ceil(max(dx,dy)/2) --trace'.split(' '), `${scratch}/t`);
  assert.equal(await exported(['&File', 'Export'], 'exportTrace', 'search'), fs.readFileSync(`${scratch}/t`, 'latin1'));

  await d.click('h1');
  await d.key('Control+c');
  await d.says('notice', 'Copied.');
  assert.deepEqual(await d.page.evaluate(async () => (await navigator.clipboard.read())[0].types), ['image/png']);
});

pageTest('keeps preferences and unsaved work through a reload', {}, async (d) => {
  await d.menu('&View', 'Language / 语言', 'chinese');
  await d.says('answer', '4 步');
  await d.press('codePanel');
  await d.key('Control+m');
  await d.type('lessonTitle', 'Half done');
  await d.click('a4');
  await d.reload(); // At once: there is no time for the usual backup.
  await d.says('answer', '1 步');
  await d.says('lessonTitle', 'Half done');
  await d.find('searchCode');
  await d.reload();
  await d.says('answer', '1 步');
});

pageTest('keeps the step, the view, the lesson, steps and answers through a reload', {}, async (d) => {
  await d.press('check');
  await d.press('answersTab');
  await d.paste('2 4 6');
  await d.press('stepsTab');
  await d.paste('b2\n');
  await d.says('stepsVerdict', '✗ Step 2 is not legal');
  await d.reload();
  await d.says('stepsVerdict', '✗ Step 2 is not legal');
  await d.press('answersTab');
  await d.says('answers', '2 4 6');

  await d.press('closeCheck');
  await d.press('raceView');
  await d.says('counter', /^0 \/ 46/);
  await d.key('ArrowRight');
  await d.says('caption', /^Step 1: the left search/);
  await d.menu('&Lessons', 'game-3-tree');
  for (let press = 0; press < 4; ++press)
    await d.key('PageDown');
  await d.key('End');
  const shown = async () => [(await d.find('slideTitle')).text, (await d.find('caption')).text];
  await sleep(500);
  const before = await shown();
  await d.reload();
  await eventually(async () => assert.deepEqual(await shown(), before));
  await d.press('leaveLesson');
  await d.says('caption', /^Step 1: the left search/);
});

pageTest('lets neither a link nor earlier work replace the other', {}, async (d) => {
  await d.menu('&Edit', 'Copy', 'copyLink');
  await d.says('notice', /Copied/);
  const link = d.page.url();
  await d.click('a4');
  await d.reload();
  await d.says('answer', '1 move');

  const student = await d.anotherTab();
  await warnsOnClosing(d);
  await student.page.goto('about:blank');
  await student.visit(link);
  await student.says('notice', /The File menu brings it back/);
  await student.says('answer', '4 moves');
  await student.menu('&File', 'earlierWork');
  await student.button(/Yes/);
  await student.says('answer', '1 move');
});

pageTest("closes the speaker's notes, and keeps a dialog open after its list", {}, async (d) => {
  await d.menu('&Lessons', 'astar-1-rings');
  for (const close of [() => d.press('closeNotes'), () => d.key('Escape')]) {
    await d.menu('&Lessons', 'notes');
    await d.find('speakerNotes');
    await close();
    await d.gone('speakerNotes');
  }
  await d.menu('&Lessons', 'worksheet');
  await d.key('Escape');
  await d.menu('&File', 'Export', 'exportPicture');
  assert.match(await d.page.locator('.window-name').last().evaluate((title) => getComputedStyle(title).fontFamily), /system-ui/);
  await d.press('fileKind');
  await d.key('ArrowDown');
  await d.key('Enter');
  await d.says('fileKind', /svg/);
});

pageTest('offers the work of a closed tab, but not of an open one', {}, async (d) => {
  await d.click('a4');
  await sleep(600);
  const beside = await d.anotherTab();
  assert.deepEqual(await beside.all({kind: 'QMessageBox'}), []);
  assert.equal(await warnsOnClosing(d), false);
  const later = await beside.anotherTab();
  await later.button(/Yes/);
  await later.says('answer', '1 move');
});

pageTest('takes over what release 1.1 has stored', {}, async (d) => {
  await d.page.evaluate((position) => {
    localStorage['/home/web_user/.config/knightline/language'] = '2';
    localStorage['/home/web_user/.config/knightline/unsaved-1.knightline'] = `1798000000000 ${position}`;
  }, fs.readFileSync(kVersionOne, 'utf8'));
  const later = await d.anotherTab();
  await later.button(/是/);
  await later.says('answer', `${desktop('knightline-cli', 'game', kVersionOne).trim()} 步`);
});

pageTest('says when storage is denied, and warns before closing', {visit: false}, async (d) => {
  await d.page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {get() { throw new DOMException('Denied', 'SecurityError'); }});
  });
  await d.visit();
  await d.says('notice', /lets the page keep nothing/);
  await d.click('a4');
  assert.equal(await warnsOnClosing(d), true);
  await d.saved();
  await eventually(async () => assert.equal(await d.page.title(), 'position.knightline — Knightline'));
  assert.equal(await warnsOnClosing(d), false);
});

pageTest('makes links, and follows them', {}, async (d) => {
  await d.click('h1');
  await d.press('settingsPanel');
  await d.type('formula', 'dx+dy');
  await d.key('Enter');
  await d.says('answerDetail', /dx\+dy/);
  await d.key('ArrowRight');
  await d.key('ArrowRight');
  await d.says('counter', /^2 \//);
  await d.menu('&Edit', 'Copy', 'copyLink');
  await d.says('notice', /^Copied/);
  const link = await d.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${address}#position=`));

  const student = await d.anotherTab(link);
  await student.says('caption', (await d.find('caption')).text);
  assert.deepEqual(await student.saved(), await d.saved());
  await student.page.goto(`${address}#${fs.readFileSync(`${__dirname}/../../data/version-1.link`, 'utf8').split('#')[1]}`);
  await student.says('counter', /^3 \//);

  const unlucky = await d.anotherTab(link.slice(0, -30));
  await unlucky.says('notice', /link cannot be opened\. It is damaged/);
  await unlucky.says('answer', '4 moves');
});
