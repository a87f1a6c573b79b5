// The page inside a course site: in another origin's frame, and under a content policy.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const http = require('node:http');
const {after, before} = require('node:test');
const {eventually, pageTest} = require('./driver');
const {programText} = require('./programs');

const server = http.createServer((request, response) => {
  const {pathname, searchParams} = new URL(request.url, 'http://localhost');
  response.setHeader('Content-Type', 'text/html');
  if (pathname !== '/knightline.html') {
    return response.end(`<link rel="icon" href="data:,"><iframe sandbox="${searchParams.get('sandbox')}" src="${at('127.0.0.1', 'knightline.html')}"
        style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`);
  }
  if (searchParams.has('policy'))
    response.setHeader('Content-Security-Policy', searchParams.get('policy'));
  response.end(fs.readFileSync(process.env.PAGE));
});
const at = (host, path, query = {}) => `http://${host}:${server.address().port}/${path}?${new URLSearchParams(query)}`;
before(() => new Promise((listening) => server.listen(0, '127.0.0.1', listening)));
after(() => server.close());

/** The browser itself complains of all that a site forbids. */
function siteTest(name, body) {
  pageTest(name, {visit: false}, async (d) => {
    await body(d);
    d.complaints = d.complaints.filter((text) => !/^http:..(localhost|127.0.0.1)|Content Security Policy|sandbox|permissions policy/i.test(text));
  });
}

async function visitFramed(d, sandbox) {
  await d.page.goto(at('localhost', 'course', {sandbox}));
  d.host = d.page.frames()[1];
  await d.started();
}

siteTest('copies and runs programs in a frame', async (d) => {
  await visitFramed(d, 'allow-scripts allow-same-origin allow-downloads');
  await d.menu('&Edit', 'Copy', 'copyLink');
  await d.says('notice', /^Copied/);
  assert.match(await d.page.evaluate(() => navigator.clipboard.readText()), /#position=/);
  assert.match(await d.check(programText('path', 'js')), /^Accepted/);
});

siteTest('does not call the work saved where downloads are forbidden', async (d) => {
  await visitFramed(d, 'allow-scripts allow-popups allow-popups-to-escape-sandbox');
  await d.click('a4');
  await d.key('Control+s');
  await d.button('OK');
  await d.says('notice', /may forbid/);
  assert.match(await d.host.title(), /\*/);
  const [tab] = await Promise.all([d.page.context().waitForEvent('page'), d.host.getByText('Open it in a new tab').click()]);
  await eventually(() => assert.match(tab.url(), /knightline\.html/));
});

siteTest('names a content policy as the cause', async (d) => {
  for (const policy of ["default-src 'self'", "default-src 'self' 'unsafe-inline'", "script-src 'unsafe-inline' 'unsafe-eval'; style-src 'self'"]) {
    await d.page.goto(at('127.0.0.1', 'knightline.html', {policy}));
    await d.page.getByText('content policy').waitFor();
    await d.page.getByText('Open in a new tab').waitFor();
  }
});

siteTest('starts without workers, and says why it runs no program', async (d) => {
  await d.visit(at('127.0.0.1', 'knightline.html', {policy: "worker-src 'none'"}));
  await d.says('answer', '4 moves');
  assert.match(await d.check(programText('path', 'js')), /^Not run here.*content policy/s);
});
