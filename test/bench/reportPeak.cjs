// Preloaded into a measured process. Only the process itself can portably tell its peak memory.
process.on('exit', () => process.stderr.write(`\npeak ${process.resourceUsage().maxRSS}\n`));
