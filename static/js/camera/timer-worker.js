// This runs in a worker. It answers a number of milliseconds once they have passed.

let workerTimer = 0;

// eslint-disable-next-line no-restricted-syntax -- Like a page's entry module, this is never imported.
self.onmessage = ({ data: ms }) => {
  clearTimeout(workerTimer);
  workerTimer = setTimeout(() => self.postMessage(null), ms);
};
