// Compiles C and C++ to WebAssembly, with Clang. No student's code runs in this worker, so it serves them all.
import {answerWith, unpacked} from './common.js';
import {packedFiles} from './fetching.js';
import {compile} from './clang.js';

let support = null;

async function supportFrom(files) {
  const bytes = async (name) => new Uint8Array(await unpacked(files[name]).arrayBuffer());
  Object.assign(packedFiles, files);
  return {'all.pch': await bytes('all.pch'), 'support.o': await bytes('support.o')};
}

answerWith(async ({program, files}) => {
  support ??= await supportFrom(files);
  return {...await compile(program, support), isReusable: true};
});
