// For ui/platform/web/store.cpp. Each setting and each backup is an entry of localStorage; a backup begins with its time.

/** Where storage is denied or full, the action throws. Then this gives `otherwise`. */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const kOwnBackups = 'knightline-own-backups';
// A phone loads a tab anew when the user comes back to it, or goes back to it from another page.
const wasReloaded = ['reload', 'back_forward'].includes(performance.getEntriesByType('navigation')[0]?.type);
const backupsBeforeReload = attempt(() => wasReloaded && JSON.parse(sessionStorage[kOwnBackups]), null) || [];
/** For each backup that this page has claimed, what lets its lock go. */
const ownBackups = new Map();
/** The locks of other tabs. A browser drops a tab's locks however it ends. Without locks, every backup is on offer. */
let claimedElsewhere = [];
const claimsKnown = navigator.locks?.query().then(({held}) => { claimedElsewhere = held.map((lock) => lock.name); }, () => {});

const storageServices = {
  hasStorage: () => attempt(() => localStorage.length >= 0, false),
  readSetting: (key) => attempt(() => JSON.parse(localStorage.getItem(key)), null),
  writeSetting: (key, value) => attempt(() => {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  }),

  listBackups: (prefix, suffix) => attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(prefix) && key.endsWith(suffix))
    .sort((a, b) => parseInt(localStorage[b]) - parseInt(localStorage[a])),
  writeBackup: (key, bytes) => attempt(() => {
    localStorage.setItem(key, `${Date.now()} ${new TextDecoder().decode(bytes)}`);
    return true;
  }, false),
  readBackup: (key) => attempt(() => localStorage[key].replace(/^\d+ /, ''), ''),
  removeBackup: (key) => attempt(() => localStorage.removeItem(key)),

  isFromBeforeReload: (key) => backupsBeforeReload.includes(key),
  claimBackup(key) {
    if (claimedElsewhere.includes(key) && !backupsBeforeReload.includes(key))
      return false;
    const released = new Promise((release) => ownBackups.set(key, release));
    navigator.locks?.request(key, () => released).catch(() => {});
    attempt(() => sessionStorage.setItem(kOwnBackups, JSON.stringify([...ownBackups.keys()])));
    return true;
  },
  releaseBackup(key) {
    ownBackups.get(key)();
    ownBackups.delete(key);
  },
};
