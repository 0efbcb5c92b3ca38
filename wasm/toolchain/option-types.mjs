// Writes the TypeScript types of every option from what core says of itself.

/**
 * @typedef {import('../src/types/description.js').OptionDescription} OptionDescription
 * @typedef {import('../src/types/description.js').Described} Described
 */

/** @type {Record<string, string>} */
const typeOfKind = {
  integer: 'number',
  number: 'number',
  boolean: 'boolean',
  text: 'string',
  seed: 'string | number | bigint',
  point: 'Point',
  mask: 'Uint8Array | string | { packed: string; width?: number }',
};

/** @param {string[]} names */
function union(names) {
  return names.map((name) => `'${name}'`).join(' | ');
}

/**
 * The range and the default, as sentences.
 * @param {OptionDescription} option
 * @returns {string}
 */
function limitsOf({ min, max, unset, default: value }) {
  const range = min !== undefined && max !== undefined ? ` From ${min} to ${max}.` : '';
  const fallback = unset ?? JSON.stringify(value);
  return fallback === undefined ? range : `${range} Default: ${fallback}.`;
}

/** @param {OptionDescription} option */
function member(option) {
  const type = option.type ?? (option.choices ? union(option.choices) : typeOfKind[option.kind]);
  if (!type) throw new Error(`The option ${option.name} needs a .type in its declaration.`);
  // A capitalised name in a custom type is one of the package's own, or one of JavaScript's.
  const qualified = type.replace(
    /(?<!['\w])(?!Record\b|Partial\b|\w*Array\w*\b)[A-Z]\w+/g,
    'tw.$&',
  );
  // A fix removes an option by setting it to undefined.
  const [mark, orNothing] = option.required ? ['', ''] : ['?', ' | undefined'];
  return `  /** ${option.help}${limitsOf(option)} */\n  ${option.name}${mark}: ${qualified}${orNothing};\n`;
}

/** @param {string} name */
function typeName(name) {
  return `${name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase())}Options`;
}

/** @param {Described & { presets?: { name: string }[] }} entry */
function optionsType({ name, help, options, presets }) {
  const preset = presets?.length
    ? `  /** Named options, which the others go over. */\n  preset?: ${union(presets.map((each) => each.name))} | undefined;\n`
    : '';
  const body = preset + options.map(member).join('');
  return `/** ${help} */\nexport type ${typeName(name)} = ${body ? `{\n${body}}` : 'Record<string, never>'};\n`;
}

/**
 * @param {string} name
 * @param {Described[]} entries
 */
function byName(name, entries) {
  const rows = entries.map((entry) => `  '${entry.name}': ${typeName(entry.name)};\n`);
  return `export type ${name} = {\n${rows.join('')}};\n`;
}

/**
 * @param {import('../src/types/description.js').Description} description
 * @returns {string}
 */
export function optionTypes({ generators, passes, queries }) {
  const body = [
    ...[...generators, ...passes, ...queries].map(optionsType),
    byName('GeneratorOptions', generators),
    byName('PassOptions', passes),
  ].join('\n');
  const imports = body.includes('tw.') ? "import type * as tw from '../public.js';\n\n" : '';
  return `// Generated from the option declarations in core.\n${imports}${body}`;
}
