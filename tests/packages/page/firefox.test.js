// The system's own Firefox, through WebDriver BiDi.
const assert = require('node:assert/strict');
const {test} = require('node:test');
const {firefox} = require('playwright-core');
const {PageDriver, fullAddress, programOnPath} = require('./driver');

test('runs in Firefox', async () => {
  const browser = await firefox.launch({channel: 'moz-firefox', executablePath: programOnPath('firefox-esr')});
  try {
    const d = new PageDriver(await browser.newPage({viewport: {width: 1280, height: 720}}));
    await d.visit();
    await d.says('answer', '4 moves');
    await d.click('a4');
    await d.says('answer', '1 move');
    await d.click('g7');
    await d.key('Control+2');
    await d.press('treeView');
    await d.find('tree');
    await d.key('Control+1');
    await d.menu('&Board', 'board1000');
    await d.press('raceView'); // Its BFS takes many slices.
    await d.says('counter', /^0 \/ \d\d\d,\d\d\d$/);
    await d.reload();
    await d.says('boardMenu', /^1000×1000/);
    await d.visit(fullAddress);
    await d.button('Discard'); // The small page's work is offered.
    await d.key('F8');
    for (const ending of ['js', 'py', 'cpp']) {
      await d.press(`starter-${ending}`);
      await d.key('F7');
      await d.says('runSummary', /^Yours says 0/, 180);
      await d.press('stopWatching');
      await d.press('code');
      await d.key('Control+a');
      await d.key('Delete');
    }
    // Pyodide tries to load an empty script, which the page's policy refuses.
    assert.deepEqual(d.complaints.filter((text) => !/deprecated|blocked a script .* at data:text\/javascript, /.test(text)), []);
  } finally {
    await browser.close();
  }
});
