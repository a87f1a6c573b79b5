// The JavaScript half of bridge.cpp, which Emscripten links in.
addToLibrary({
  callService__deps: ['$UTF8ToString', '$stringToNewUTF8', '$listOf', '$tellProgram'],
  callService: (service, json, bytes, count) => {
    const list = JSON.parse(UTF8ToString(json));
    if (bytes)
      list.push(HEAPU8.subarray(bytes, bytes + count));
    return stringToNewUTF8(listOf(Module['services'][UTF8ToString(service)](...list)));
  },

  $tellProgram__deps: ['$UTF8ToString', '$stringToNewUTF8', '$listOf', 'free', 'handleBrowserEvent'],
  $tellProgram__postset: "Module['tell'] = tellProgram;",
  $tellProgram: (event, detail) => {
    const texts = [event, listOf(detail)].map(stringToNewUTF8);
    const answer = UTF8ToString(_handleBrowserEvent(...texts));
    texts.forEach((text) => _free(text));
    return JSON.parse(answer)[0];
  },

  // Half of a surrogate pair, as in a pasted text that was cut short, is no character, and the program's parser refuses it.
  $listOf: (value) => JSON.stringify([value], (key, item) => typeof item === 'string' ? item.replace(/\p{Cs}/gu, '\uFFFD') : item),

  // Only to satisfy the linker: the Asyncify pass replaces these imports.
  start_unwind: () => {},
  stop_unwind: () => {},
  start_rewind: () => {},
  stop_rewind: () => {},
});
