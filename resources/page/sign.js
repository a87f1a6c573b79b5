// What the page says before, or in place of, the window. In old JavaScript, as the oldest browsers need it most.
var kSigns = {
  loading: ['Loading Knightline…', '正在加载 Knightline…'],
  tooOld: ['This browser is too old for Knightline. It needs Chrome or Edge 98, Firefox 127, Safari 16.4, or a later one.',
           '这个浏览器太旧，无法运行 Knightline。需要 Chrome 或 Edge 98、Firefox 127、Safari 16.4 或更新的版本。'],
  damaged: ['This copy of Knightline is damaged or incomplete. Download it again.',
            '这份 Knightline 已损坏或不完整。请重新下载。'],
  forbidden: ["This site's content policy does not let Knightline run here. Save the page, and open that file.",
              '本网站的内容策略不允许 Knightline 在这里运行。请保存本页，再打开那个文件。'],
  stopped: ['Knightline has stopped, perhaps for lack of memory. Reload the page to go on.',
            'Knightline 已停止运行，可能是内存不足。请刷新页面以继续。']
};
var hasFailed = false;

// As the window chooses: the first of the user's languages that Knightline has.
var chinese = (/(^|,)(zh|en)/.exec(String(navigator.languages || navigator.language)) || [])[2] === 'zh';

function showSign(name) {
  if (hasFailed) // The first cause is the real one.
    return;
  hasFailed = name !== 'loading';
  document.documentElement.lang = chinese ? 'zh-CN' : 'en';
  document.getElementById('words').textContent = kSigns[name][chinese ? 1 : 0];
  document.getElementById('sign').className = name;
  document.getElementById('sign').style.display = '';
}

/** Qt needs to compile WebAssembly, to make functions from text, and to add styles. */
function isAllowed() {
  try {
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
    return new Function('return true')() && getComputedStyle(document.getElementById('sign')).position === 'fixed';
  } catch (error) {
    return false;
  }
}

showSign(!(window.WebAssembly && WebAssembly.Exception && window.DecompressionStream) ? 'tooOld' : isAllowed() ? 'loading' : 'forbidden');
document.addEventListener('DOMContentLoaded', function () {
  if (!window.isWhole) // The last script sets it.
    showSign('damaged');
});
