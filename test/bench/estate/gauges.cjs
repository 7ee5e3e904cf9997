// Preloaded into a backend, to tell its CPU time, its pauses and its heap on a loopback port.
const { createServer } = require('node:http');
const { monitorEventLoopDelay } = require('node:perf_hooks');
const { GCProfiler } = require('node:v8');
const { isMainThread } = require('node:worker_threads');

const collections = new GCProfiler();
const delays = monitorEventLoopDelay({ resolution: 2 });

function heap() {
  global.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

const readings = {
  '/cpu': () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1_000;
  },
  '/start-cpu': () => global.startCpuMs,
  '/pause': () => {
    const longest = delays.max / 1e6;
    delays.reset();
    delays.enable();
    return longest;
  },
  '/heap': () => {
    const megabytes = heap();
    collections.start();
    return megabytes;
  },
  // The heap is at its fullest just before a collection.
  '/peak-heap': () => {
    heap();
    const sizes = collections
      .stop()
      .statistics.map(one => one.beforeGC.heapStatistics.usedHeapSize);
    return Math.max(...sizes) / 2 ** 20;
  },
  '/kept-heap': heap,
};

if (isMainThread) {
  createServer((request, response) => response.end(String(readings[request.url]?.())))
    .listen(Number(process.env.GAUGE_PORT), '127.0.0.1')
    .unref();
}
