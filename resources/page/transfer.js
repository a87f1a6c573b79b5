// Files and the clipboard, in and out.

/** One more than the program reads, so that it refuses a larger file without the page taking all of it in. */
const kMostFileBytes = (64 << 20) + 1;
const kMostZipBytes = 1 << 30;
/** In a frame, nothing tells whether the site lets a download through. */
const isFramed = window !== top;
const downloads = new Map();
let downloadCount = 0;
let lastBrought = [];

/** Copies files to where the program can read them, in place of those before. An unreadable one is just not there. */
async function bringIn(files) {
  const contents = await Promise.all(files.map((file) =>
    file.slice(0, /\.zip$/i.test(file.name) ? kMostZipBytes : kMostFileBytes).arrayBuffer().catch(() => null)));
  for (const path of lastBrought)
    attempt(() => program.FS.unlink(path));
  lastBrought = files.map((file) => `/tmp/brought/${file.name}`);
  attempt(() => program.FS.mkdir('/tmp/brought'));
  lastBrought.forEach((path, i) => contents[i] && program.FS.writeFile(path, new Uint8Array(contents[i]), {canOwn: true}));
  return lastBrought;
}

async function receive(transfer) {
  tell('received', transfer.files.length > 0 ? {paths: await bringIn([...transfer.files])} : {text: transfer.getData('text/plain')});
}

/** The only way to the clipboard on a host without HTTPS, and in the frame of another site. */
let textToCopy = null;
function copyByCommand(text) {
  textToCopy = text;
  const copied = document.execCommand('copy');
  textToCopy = null;
  if (!copied)
    throw new Error('The browser refused to copy.');
}

function reportCopy(copy) {
  (async () => copy())().then(() => tell('copied', true), () => tell('copied', false));
}

const transferServices = {
  isFramed: () => isFramed,
  offerNewTab(words, linkWords) {
    const byId = (id) => document.getElementById(id);
    byId('framedWords').textContent = words;
    Object.assign(byId('newTab'), {href: location.href, textContent: linkWords});
    byId('ownAddress').value = location.href; // The site may forbid new tabs too.
    byId('closeFramed').onclick = () => { byId('framed').hidden = true; };
    byId('framed').hidden = false;
  },

  chooseFiles(multiple) {
    document.getElementById('chooser')?.remove();
    const chooser = Object.assign(document.createElement('input'), {type: 'file', id: 'chooser', hidden: true, multiple});
    chooser.onchange = async () => chooser.files[0] && tell('filesChosen', await bringIn([...chooser.files]));
    document.body.append(chooser);
    chooser.click();
  },

  beginDownload() {
    downloads.set(++downloadCount, []);
    return downloadCount;
  },
  extendDownload(id, bytes) {
    downloads.get(id).push(new Blob([bytes]));
  },
  offerDownload(id, name) {
    const href = URL.createObjectURL(new Blob(downloads.get(id), {type: 'application/octet-stream'}));
    Object.assign(document.createElement('a'), {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 600_000); // The browser may first ask the user.
  },
  dropDownload(id) {
    downloads.delete(id);
  },

  copyText: (text) => reportCopy(() => navigator.clipboard && !isFramed ? navigator.clipboard.writeText(text).catch(() => copyByCommand(text)) : copyByCommand(text)),
  copyImage(width, height, bytes) {
    const canvas = Object.assign(document.createElement('canvas'), {width, height});
    canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(bytes), width, height), 0, 0);
    reportCopy(() => navigator.clipboard.write([new ClipboardItem({'image/png': new Promise((done) => canvas.toBlob(done))})]));
  },
  readClipboard() {
    (async () => navigator.clipboard.readText())().catch(() => null).then((text) => tell('clipboardRead', text));
  },
};

/** Takes an event before Qt can, unless `handle` returns false. */
function intercept(type, handle) {
  addEventListener(type, (event) => {
    if (handle(event) === false)
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
}

// Qt keeps the clipboard while a text field has the focus.
function listenForTransfers() {
  intercept('dragover', () => true);
  intercept('drop', (event) => receive(event.dataTransfer));
  intercept('paste', (event) => !isTyping && receive(event.clipboardData));
  intercept('copy', (event) => textToCopy === null ? !isTyping : event.clipboardData.setData('text/plain', textToCopy));
  intercept('cut', () => !isTyping);
}
