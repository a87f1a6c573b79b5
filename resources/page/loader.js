// Unpacks and compiles the program in a worker, piece by piece, while the browser reads on in the page.

function bytesOf(base64) {
  if (Uint8Array.fromBase64)
    return Uint8Array.fromBase64(base64);
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; ++i)
    bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/** Takes pieces of base64 from the port, then null, and answers with the module or the sign to show. */
function unpack(port) {
  const packed = new ReadableStream({
    start(pieces) {
      port.onmessage = ({data}) => data === null ? pieces.close() : pieces.enqueue(bytesOf(data));
    },
  });
  const unpacked = packed.pipeThrough(new DecompressionStream('gzip'));
  // A browser that lacks one of WebAssembly's newer parts cannot compile it.
  WebAssembly.compileStreaming(new Response(unpacked, {headers: {'Content-Type': 'application/wasm'}})).then(
      (module) => port.postMessage(module), (error) => port.postMessage(error instanceof WebAssembly.CompileError ? 'tooOld' : 'damaged'));
}

const piecesSent = [];
let unpacker = null;
const compiledProgram = hasFailed ? null : new Promise((compiled) => {
  const hear = ({data}) => typeof data === 'string' ? showSign(data) : compiled(data);
  // A site's content policy may forbid workers.
  function unpackHere() {
    const {port1, port2} = new MessageChannel();
    unpack(port2);
    unpacker = Object.assign(port1, {onmessage: hear});
    piecesSent.forEach((piece) => unpacker.postMessage(piece));
  }
  try {
    const script = new Blob([`${bytesOf};(${unpack})(self)`], {type: 'text/javascript'});
    unpacker = Object.assign(new Worker(URL.createObjectURL(script)), {onmessage: hear, onerror: unpackHere});
  } catch {
    unpackHere();
  }
}).finally(() => {
  unpacker.terminate?.();
  piecesSent.length = 0;
});

function sendPiece(text) {
  piecesSent.push(text);
  unpacker?.postMessage(text);
}

function takePiece() {
  const piece = document.currentScript.previousSibling;
  piece.remove();
  sendPiece(piece.textContent);
}
