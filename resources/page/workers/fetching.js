// Clang's loader fetches its files by name. It keeps the function that it finds, so this must be imported before it.
import {unpacked} from './common.js';

export const packedFiles = {};

self.fetch = async (address) => {
  const name = String(address).split('/').pop();
  return unpacked(packedFiles[name], name.endsWith('.wasm') ? 'application/wasm' : '');
};
