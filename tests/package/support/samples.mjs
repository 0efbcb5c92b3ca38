/** Text that breaks any format that fails to escape it. */
export const awkwardText = `"'><script>alert(1)</script>&amp; ]]> --> \\ é\n\t,;`;

/** A request for each generator that shows most of what it can place. */
export const sampleRequests = [
  ['path', { preset: 'lake' }],
  ['path', { preset: 'crossroads' }],
  ['maze', { columns: 12, rows: 9, logo: '42' }],
  ['dungeon', { width: 40, height: 28, locks: 2 }],
  ['walk', { width: 30, height: 20 }],
  ['cave', { width: 30, height: 20 }],
];
