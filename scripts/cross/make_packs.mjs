// Makes the files with which the page runs programs, in a folder for each pack. Usage: node make_packs.mjs NODE_MODULES FOLDER
import fs from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';

const [modules, folder] = process.argv.slice(2);
const workers = fileURLToPath(new URL('../../resources/page/workers', import.meta.url));
const {build} = createRequire(`${modules}/`)('esbuild');
const usual = {bundle: true, nodePaths: [modules], loader: {'.py': 'text', '.in': 'text'}, logLevel: 'error'};

for (const [source, made] of Object.entries({'javascript': 'javascript/worker', 'python': 'python/worker', 'executable': 'c/worker', 'compiler': 'c/compiler'}))
  await build({...usual, entryPoints: [`${workers}/${source}.js`], outfile: `${folder}/${made}.js`, format: 'iife',
               external: ['node:*', 'ws', 'fs/promises'], define: {'import.meta.url': '"file:///"'}});

const clang = `${modules}/@yowasp/clang/gen`;
for (const file of fs.readdirSync(clang).filter((name) => /\.(wasm|tar)$/.test(name)))
  fs.copyFileSync(`${clang}/${file}`, `${folder}/c/${file}`);
for (const file of ['pyodide.asm.wasm', 'python_stdlib.zip'])
  fs.copyFileSync(`${modules}/pyodide/${file}`, `${folder}/python/${file}`);

// Reading the standard headers is most of a solution's compile time, so it is done here, once.
const script = path.join(modules, 'knightline-clang.mjs');
await build({...usual, entryPoints: [`${workers}/clang.js`], outfile: script, format: 'esm', external: ['@yowasp/clang']});
const {makeSupport} = await import(pathToFileURL(script));
for (const [name, bytes] of Object.entries(await makeSupport()))
  fs.writeFileSync(`${folder}/c/${name}`, bytes);
