// Loaded before a measured program. It tells the program's use of the machine over a pipe: at the end, and when asked.
/* global process */
const { existsSync, readFileSync, writeFileSync, writeSync } = process.getBuiltinModule('node:fs');

const PIPE = 3;
const MEGABYTE = 1e6;
const STATUS = '/proc/self/status';

function usage() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  // On Linux, `maxRSS` starts at the size of the parent process.
  const kibibytes = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1] : maxRSS;
  const { rss, heapUsed, external } = process.memoryUsage();
  return {
    cpu: (userCPUTime + systemCPUTime) / 1000,
    peak: (kibibytes * 1024) / MEGABYTE,
    resident: rss / MEGABYTE,
    heap: (heapUsed + external) / MEGABYTE,
  };
}

function answer(question) {
  // The second collection waits for the array buffers that the first one freed.
  if (String(question) === 'collect') for (let i = 0; i < 2; i++) globalThis.gc();
  writeSync(PIPE, JSON.stringify(usage()));
  // This starts the peak anew, so that each answer has that since the one before.
  if (existsSync(STATUS)) writeFileSync('/proc/self/clear_refs', '5');
}

if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  if (globalThis.gc) new (process.getBuiltinModule('node:net').Socket)({ fd: PIPE }).on('data', answer).unref();
  else process.on('exit', answer);
}
