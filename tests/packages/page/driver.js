// Works the page as a user does: from a file, with the mouse, keys and fingers. PAGE names it; PROGRAMS the desktop's folder.
const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const {after, test} = require('node:test');
const {pathToFileURL} = require('node:url');
const {inspect} = require('node:util');
const {chromium} = require('playwright-core');

const address = pathToFileURL(process.env.PAGE).href;
const fullAddress = pathToFileURL(process.env.FULL_PAGE).href;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'knightline-'));
let launched;

const programOnPath = (name) => execFileSync('which', [name], {encoding: 'utf8'}).trim();
const browser = () => launched ??= chromium.launch({executablePath: programOnPath('chromium')});
after(async () => {
  await (await launched)?.close();
  fs.rmSync(scratch, {recursive: true});
});

const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** Gives what `probe` returns, as soon as it does not throw. */
async function eventually(probe, seconds = 10) {
  for (const deadline = Date.now() + 1000 * seconds; ; await sleep(40)) {
    try {
      return await probe();
    } catch (error) {
      if (Date.now() > deadline)
        throw error;
    }
  }
}

function desktop(program, ...flags) {
  return execFileSync(path.join(process.env.PROGRAMS, program), flags, {encoding: 'utf8'});
}

const middleOf = ({x, y, width, height}) => [x + width / 2, y + height / 2];

class PageDriver {
  constructor(page) {
    this.page = page;
    /** What holds the program: the page, or a frame that fills it. */
    this.host = page;
    this.complaints = [];
    page.on('pageerror', (error) => this.complain(error.stack ?? String(error)));
    page.on('console', (message) => ['error', 'warning'].includes(message.type()) && this.complain(message.text()));
    page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || this.complain(request.url()));
  }

  /** A nested event loop complains without end, and the test would wait as long. */
  complain(text) {
    if (this.complaints.push(text) === 500)
      this.page.close();
  }

  async visit(url = address) {
    await this.page.goto(url);
    await this.started();
  }
  async reload() {
    await this.page.reload();
    await this.started();
  }
  started() {
    return this.host.locator('#sign').waitFor({state: 'hidden'});
  }
  async anotherTab(url = address) {
    const other = new PageDriver(await this.page.context().newPage());
    await other.visit(url);
    return other;
  }

  /** The visible widgets and menu entries that have all of these properties. A string is a name. */
  async all(wanted) {
    const properties = Object.entries(typeof wanted === 'string' ? {name: wanted} : wanted);
    return (await this.host.evaluate(() => tell('inspect'))).filter((entry) =>
      properties.every(([key, value]) => value instanceof RegExp ? value.test(entry[key]) : entry[key] === value));
  }
  find(wanted) {
    return eventually(async () => (await this.all(wanted))[0] ?? assert.fail(`Nothing on show is ${inspect(wanted)}`));
  }
  gone(wanted, seconds) {
    return eventually(async () => assert.deepEqual(await this.all(wanted), []), seconds);
  }
  says(name, text, seconds) {
    return eventually(async () => {
      const shown = (await this.all(name))[0]?.text;
      text instanceof RegExp ? assert.match(shown ?? '', text) : assert.equal(shown, text);
    }, seconds);
  }

  /** Its middle, once it has come to rest: a widget that has just been shown is laid out a moment later. */
  aim(wanted) {
    return eventually(async () => {
      const before = middleOf(await this.find(wanted));
      await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
      assert.deepEqual(middleOf(await this.find(wanted)), before);
      return before;
    });
  }
  async tap(wanted) {
    await this.page.touchscreen.tap(...await this.aim(wanted));
  }
  async press(wanted) {
    await this.page.mouse.click(...await this.aim(wanted));
  }
  button(text) {
    return this.press({kind: 'QPushButton', text});
  }
  /** A menu's title, then entries by their names or their words. */
  async menu(title, ...entries) {
    await this.press({kind: 'QAction', text: title});
    for (const entry of entries)
      await this.press({kind: 'QAction', [/^[a-z]/.test(entry) ? 'name' : 'text']: entry});
  }
  key(key) {
    return this.page.keyboard.press(key);
  }
  async type(field, text) {
    await this.press(field);
    await this.key('Control+a');
    await this.page.keyboard.type(text);
  }

  /** The middle of a square such as "c5", on a square board. */
  async square(name, count = 8) {
    const {x, y, squares: [left, top, side]} = await this.find('board');
    return [x + left + (name.charCodeAt(0) - 96.5) * side / count, y + top + (count + 0.5 - name[1]) * side / count];
  }
  async click(square, options) {
    await this.page.mouse.click(...await this.square(square), options);
  }

  async paste(text) {
    await this.page.evaluate((words) => navigator.clipboard.writeText(words), text);
    await this.key('Control+v');
  }
  /** Gives the path of the file that `action` downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download', {timeout: 120_000}), action()]);
    const file = path.join(scratch, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }
  async open(file) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.menu('&File', 'open')]);
    await chooser.setFiles(file);
  }
  /** Pastes a program and checks it. Gives the verdict and the summary. */
  async check(program) {
    await this.paste(program);
    await this.gone('checkVerdict');
    await this.key('F9');
    await this.says('checkVerdict', /./, 300);
    await this.gone('progress', 300);
    return (await this.all({name: /^(checkVerdict|checkSummary|mistake|programMessage)$/})).sort((a, b) => a.y - b.y).map(({text}) => text).join('\n');
  }
  /** From now on, `stall()` gives the browser's longest task since it was last called. */
  async watchStalls() {
    await this.page.evaluate(() => new PerformanceObserver((tasks) => {
      window.longest = Math.max(window.longest ?? 0, ...tasks.getEntries().map((task) => task.duration));
    }).observe({type: 'longtask'}));
  }
  stall() {
    return this.page.evaluate(() => [window.longest ?? 0, window.longest = 0][0]);
  }
  /** The position, as Save gives it. */
  async saved() {
    await this.menu('&File', 'saveAs');
    return JSON.parse(fs.readFileSync(await this.download(() => this.button('OK'))));
  }
}

/** A test in a fresh profile. It also fails on any error in the console, and on any request to the network. */
function pageTest(name, {visit = address, ...options}, body) {
  test(name, async (t) => {
    const context = await (await browser()).newContext({
      viewport: {width: 1280, height: 720}, locale: 'en-GB', permissions: ['clipboard-read', 'clipboard-write'], ...options});
    const driver = new PageDriver(await context.newPage());
    try {
      if (visit)
        await driver.visit(visit);
      await body(driver, t);
      assert.deepEqual(driver.complaints, []);
    } catch (error) {
      const picture = `${process.env.PAGE}.failed-${name.replace(/\W+/g, '-')}.png`;
      await driver.page.screenshot({path: picture, timeout: 5000}).then(() => t.diagnostic(`See ${picture}`), () => {});
      new Set(driver.complaints).forEach((complaint) => t.diagnostic(complaint));
      throw error;
    } finally {
      await context.close();
    }
  });
}

module.exports = {PageDriver, address, browser, desktop, eventually, fullAddress, middleOf, pageTest, programOnPath, scratch, sleep};
