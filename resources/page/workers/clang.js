// How a solution is compiled. Packaging uses this too, for the precompiled header and the support code.
import {runClang} from '@yowasp/clang';
import allHeaders from './stdc++.h.in';
import supportCode from './support.c.in';

const kFlags = ['-w', '-O1', '-DONLINE_JUDGE', '-D_WASI_EMULATED_PROCESS_CLOCKS', '-D_WASI_EMULATED_SIGNAL', '-D_WASI_EMULATED_MMAN', '-isystem', 'site'];
const kCppFlags = ['clang++', ...kFlags, '-std=gnu++23', '-fexceptions', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE'];
const kCFlags = ['clang', ...kFlags, '-std=gnu11', '-Wno-implicit-function-declaration', '-Wno-implicit-int', '-Wno-int-conversion',
                 '-Wno-incompatible-pointer-types'];
const kSite = {site: {bits: {'stdc++.h': allHeaders}}};

function treeOf(files) {
  const tree = {};
  for (const [path, text] of Object.entries(files)) {
    const parts = path.split('/');
    const name = parts.pop();
    parts.reduce((folder, part) => folder[part] ??= {}, tree)[name] = text;
  }
  return tree;
}

async function clang(flags, files) {
  const decoder = new TextDecoder();
  let errors = '';
  const print = (bytes) => { errors += bytes && errors.length < 1 << 18 ? decoder.decode(bytes, {stream: true}) : ''; };
  await runClang(null, {}, {fetchProgress() {}}); // Loads it, without a word to the console.
  try {
    return {made: (await runClang([...flags, '-o', 'made'], {...kSite, ...files}, {stdout: print, stderr: print, decodeASCII: false})).made};
  } catch (error) {
    if (!Number.isInteger(error.code)) // Clang itself has failed.
      throw error;
    return {errors: errors || String(error)};
  }
}

export async function makeSupport() {
  const header = await clang([...kCppFlags, '-fpch-instantiate-templates', '-x', 'c++-header', 'all.h'], {'all.h': '#include <bits/stdc++.h>\n'});
  const code = await clang([...kCFlags, '-c', 'support.c'], {'support.c': supportCode});
  if (header.errors || code.errors)
    throw new Error(header.errors ?? code.errors);
  return {'all.pch': header.made, 'support.o': code.made};
}

export async function compile({files, widened, main, stackBytes, mostMemory}, support) {
  const isCpp = !main.endsWith('.c');
  const linking = ['-iquote', 'modules', main, 'support.o', '-lwasi-emulated-process-clocks', '-lwasi-emulated-signal', '-lwasi-emulated-mman',
                   `-Wl,--stack-first,-z,stack-size=${stackBytes},--max-memory=${stackBytes + mostMemory},--strip-all`];
  const flags = isCpp ? kCppFlags : kCFlags;
  const quickly = isCpp ? ['-include-pch', 'all.pch', '-Xclang', '-fno-validate-pch'] : [];
  let result = await clang([...flags, ...quickly, ...linking], {...treeOf({...files, ...widened}), ...support, 'all.h': ''});
  // One of all those headers may have a name that the program uses, and a wider long may not fit a function of the library.
  if (result.errors && (Object.keys(widened).length > 0 || (isCpp && /ambiguous|redefinition|conflict/.test(result.errors))))
    result = await clang([...flags, ...linking], {...treeOf(files), ...support});
  return result.errors ? {kind: 'failed', errors: result.errors} : {kind: 'normal', executable: result.made};
}
