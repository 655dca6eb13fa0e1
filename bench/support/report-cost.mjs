// Loaded with --import: writes the process's CPU time and peak memory to descriptor 3 as it exits.
import { writeSync } from 'node:fs';

process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const cpu = Math.round((userCPUTime + systemCPUTime) / 1000);
  writeSync(3, JSON.stringify({ cpu, megabytes: Math.round(maxRSS / 1024) }));
});
