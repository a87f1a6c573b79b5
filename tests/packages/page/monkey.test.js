// Seeded random clicks and keys: the page must neither fail nor hang.
const assert = require('node:assert/strict');
const {pageTest} = require('./driver');

const kKeys = ('Space ArrowRight ArrowRight ArrowLeft Home End PageDown PageDown PageUp Escape Escape Control+z Control+1 Control+2 ' +
               'c l k t p w g 9 z b e f n q r u 0 = - Shift+ArrowUp Enter Delete F8 F9 Control+m').split(' ');
const kTexts = ['3\n1 1 9 9\n2 2 1 1\n5 5 5 5', 'kx=0,ky=2,positions=[[1,1],[2,2]]', 'b2\nc4\n2 3 g=1\n', '4 '.repeat(100), 'def f(): pass', '1 1 2'];

pageTest('survives a monkey', {}, async (d) => {
  let state = Number(process.env.MONKEY_SEED ?? 1);
  const below = (count) => (state = state * 48271 % 2147483647) % count;
  const pick = (list) => list[below(list.length)];
  d.page.on('filechooser', (chooser) => chooser.setFiles([]));
  await d.page.evaluate(() => Error.stackTraceLimit = 50);
  const clicked = new Set();
  for (let action = 0; action < Number(process.env.MONKEY_ACTIONS ?? 2000); ++action) {
    const shown = await d.all({});
    assert.ok(shown.some(({kind}) => kind === 'QMainWindow'), `After action ${action}`);
    const inMenu = shown.filter(({menu}) => menu);
    const roll = below(100);
    if (roll < 65 || inMenu.length > 0) {
      const controls = shown.filter(({kind, name}) => /Button|Action|ComboBox|Table/.test(kind) || /^(board|tree|table)$/.test(name));
      const {x, y, width, height, name} = pick(inMenu.length > 0 ? inMenu : roll < 20 ? shown : controls) ?? shown[0];
      clicked.add(name);
      await d.page.mouse.click(x + below(width + 1), y + below(height + 1), {button: below(10) === 0 ? 'right' : 'left'});
    } else if (roll < 97) {
      await d.key(pick(kKeys));
    } else {
      await d.paste(pick(kTexts));
    }
  }
  // Qt remarks on the browser's own undo in a text field, and does its own.
  d.complaints = d.complaints.filter((text) => !text.includes('historyUndo'));
  assert.ok(clicked.size > 60, `It met only ${clicked.size} controls`);
});
