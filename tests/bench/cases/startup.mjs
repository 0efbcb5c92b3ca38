import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from '../measure.mjs';

const dist = (name) => new URL(`../../../dist/${name}`, import.meta.url);
const node = (...args) =>
  execFileSync(process.execPath, args, { stdio: 'pipe', maxBuffer: 2 ** 28 });
const medianOf = (time) => median(Array.from({ length: 9 }, time));

function wallTime(...args) {
  const start = performance.now();
  node(...args);
  return performance.now() - start;
}

const command = (line) => ({
  name: `CLI, start to exit, ${line}`,
  measure: () => ({
    ms: medianOf(() => wallTime(fileURLToPath(dist('cli.js')), ...line.split(' '))),
    note: `Node alone takes ${Math.round(medianOf(() => wallTime('-e', '0')))} ms`,
  }),
});

const timedLoad = `const start = performance.now();
  await (await import(${JSON.stringify(dist('node.js'))})).load();
  console.log(performance.now() - start);`;

export default [
  {
    name: 'import and load(), new process',
    measure: () => ({ ms: medianOf(() => Number(node('--input-type=module', '-e', timedLoad))) }),
  },
  command('path'),
  command('maze --columns 500 --rows 500'),
];
