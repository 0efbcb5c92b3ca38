// Runs the CLI once for each list of arguments on standard input, and prints how each run ended.
// One process serves them all, since starting Node would take most of the time.

import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';

const program = pathToFileURL(process.argv[2]);
const print = process.stdout.write.bind(process.stdout);
const runs = [];
process.stdout.setMaxListeners(0);
process.exit = (status) => {
  throw new Error(`exit ${status}`);
};
for (const args of await json(process.stdin)) {
  const run = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    process[name].write = (text) => {
      run[name] += text;
      return true;
    };
  }
  process.argv.splice(2, Infinity, ...args);
  process.exitCode = 0;
  await import(`${program}?run=${runs.length}`);
  runs.push({ ...run, status: process.exitCode });
}
process.exitCode = 0;
print(JSON.stringify(runs));
