// Starts the program, and is the tab around it: what ui/platform/web asks of the browser, and tells it.
const screenElement = document.getElementById('screen');
// Taken at once, as the address loses its link whenever a position is shown.
const startingLink = location.hash && location.href;
let program = null;
let isTyping = false;


/** Qt's hidden field, through which all keys arrive. */
const keyField = () => document.querySelector('body > input[type=text]');

function tell(event, detail) {
  return hasFailed ? undefined : program.tell(event, detail);
}

/** A phone's keyboard covers a part of the page. The window then takes the rest, so that the field stays in sight. */
function fitAboveKeyboard() {
  const height = visualViewport.height * visualViewport.scale;
  const isCovered = isTyping && height < innerHeight - 100;
  screenElement.style.height = isCovered ? `${height}px` : '';
  if (isCovered)
    scrollTo(0, 0);
}

/** The characters that the program's own font leaves out come after the first frame, in the full page. */
async function addRareCharacters() {
  await documentRead;
  const packed = new Blob(piecesOf('font').map((piece) => bytesOf(piece.textContent)));
  const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  program.FS.writeFile('/tmp/rare.ttf', new Uint8Array(bytes), {canOwn: true});
  tell('fontArrived', '/tmp/rare.ttf');
}

/** Qt draws a dialog's title bar in HTML, with its own logo, and in a font that only a Mac has. */
function styleTitleBars() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`.title-bar .window-name { font: 600 14px/18px system-ui, sans-serif; }
                     .title-bar > .image-button:first-child { display: none; }`);
  screenElement.firstElementChild.shadowRoot.adoptedStyleSheets = [sheet];
}

const windowServices = {
  showWindow(width, height) {
    styleTitleBars();
    Object.assign(screenElement.style, {minWidth: `${width}px`, minHeight: `${height}px`});
    visualViewport.addEventListener('resize', fitAboveKeyboard);
    requestAnimationFrame(() => {
      document.getElementById('sign').style.display = 'none';
      performance.mark('first-frame');
      if (kPacks.includes('font'))
        setTimeout(addRareCharacters, 500);
    });
  },
  setTitle(title) {
    document.title = title;
  },
  // Unless the field is read-only, a tablet's keyboard opens at each tap, and a
  // Chinese input method swallows the one-letter keys.
  setTyping(typing) {
    isTyping = typing;
    Object.assign(keyField(), {readOnly: !typing, inputMode: typing ? 'text' : 'none'});
    fitAboveKeyboard();
  },
  // If the browser refuses, as an iPhone does, presenting fills the page.
  setFullScreen(fullScreen) {
    if (fullScreen)
      document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement)
      document.exitFullscreen().catch(() => {});
  },
  speak(text) {
    document.getElementById('speech').textContent = text;
  },
  link: () => startingLink,
  pageAddress: () => location.href.split('#')[0],
  showAddress: (link) => link === location.href || attempt(() => history.replaceState(null, '', link)),
};

function listenToTab() {
  // Qt also focuses a menu's canvas. When that closes, the focus is nowhere, and no key would arrive until a click.
  const takeKeysBack = () => setTimeout(() => {
    if (document.activeElement === document.body || document.activeElement.shadowRoot?.activeElement?.tagName === 'CANVAS')
      keyField().focus({preventScroll: true});
  });
  addEventListener('focusin', takeKeysBack);
  addEventListener('focusout', takeKeysBack);
  takeKeysBack();
  addEventListener('hashchange', () => location.hash && tell('linkFollowed', location.href));
  document.addEventListener('fullscreenchange', () => tell('fullScreenChanged', document.fullscreenElement !== null));
  addEventListener('beforeunload', (event) => {
    if (!tell('leaving'))
      return;
    event.preventDefault();
    event.returnValue = true;
  });
  // A tablet may end a hidden tab with no further event.
  document.addEventListener('visibilitychange', () => document.hidden && tell('leaving'));
  addEventListener('error', ({error}) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof WebAssembly.Exception)
      showSign('stopped');
  });
}

async function start() {
  const module = await compiledProgram;
  await claimsKnown;
  program = await knightline_entry({
    qtContainerElements: [screenElement],
    services: {...windowServices, ...storageServices, ...transferServices, ...programServices},
    qt: {localFonts: {familiesCollection: 'NoFontFamilies'}},
    onAbort: () => showSign('stopped'),
    instantiateWasm(imports, use) {
      WebAssembly.instantiate(module, imports).then((instance) => use(instance, module)).catch(fail);
      return {};
    },
  });
  listenToTab();
  listenForTransfers();
}

function fail(error) {
  console.error(error);
  showSign('stopped');
}


if (!hasFailed)
  start().catch(fail);
