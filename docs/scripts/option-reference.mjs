/**
 * @typedef {import('tilewright').OptionDescription} OptionDescription
 * @typedef {import('tilewright').Described & { presets?: import('tilewright').Preset[] }} Entry
 */

/** @type {Record<string, string>} */
const wordsOfKind = {
  integer: 'whole number',
  boolean: '`true` or `false`',
  seed: 'text or whole number',
  point: '`{ x, y }`',
  mask: '`Uint8Array` or text picture',
};

/** @param {unknown} text */
const code = (text) => `\`${text}\``;

/** @param {string[]} cells */
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

/** @param {OptionDescription} option */
function valuesOf({ kind, type, choices, min, max }) {
  if (choices) return choices.map(code).join(', ');
  const words = type ? code(type.replace('readonly ', '')) : (wordsOfKind[kind] ?? kind);
  if (min === undefined) return words;
  return max === undefined ? `${words}, at least ${min}` : `${words}, ${min} to ${max}`;
}

/** @param {OptionDescription} option */
function defaultOf({ required, unset, default: value }) {
  if (required) return 'required';
  return unset ?? (value === undefined ? 'none' : code(JSON.stringify(value)));
}

/** @param {Entry} entry */
function section({ name, help, options, presets = [] }) {
  const optionRows = options.map((each) =>
    row([code(each.name), valuesOf(each), defaultOf(each), each.help]),
  );
  const presetRows = presets.map((each) => row([code(each.name), each.help]));
  return [
    `### ${code(name)}`,
    help,
    options.length > 0 &&
      ['| Option | Values | Default | Effect |', '|---|---|---|---|', ...optionRows].join('\n'),
    presets.length > 0 && ['| Preset | Gives |', '|---|---|', ...presetRows].join('\n'),
  ].filter(Boolean);
}

/**
 * The text of docs/options.md.
 * @param {import('tilewright').Description} description
 * @returns {string}
 */
export function optionReference({ generators, passes, queries }) {
  const parts = [
    '# Options',
    '<!-- `npm run task docs` writes this page from the declarations in core. -->',
    'Options have these names in the package and in C++; on the command line they are in kebab case. ' +
      'A generator also takes `preset`, which its other options go over. `tw.describe()` returns these tables as data.',
    ...['## Generators', ...generators.flatMap(section)],
    ...['## Passes', ...passes.flatMap(section)],
    ...['## Queries', ...queries.flatMap(section)],
  ];
  return `${parts.join('\n\n')}\n`;
}
