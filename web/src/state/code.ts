// The level on screen as a complete program, or as one command.

import type { Recipe } from 'tilewright';
import { requestOf } from './request';
import { type Options, type State, withoutUnset } from './state';

function keyOf(name: string): string {
  // Written plainly or quoted, this one name would set the object's prototype.
  if (name === '__proto__') return '["__proto__"]';
  return /^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name);
}

function membersOf(value: object): string[] {
  return Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([name, member]) => `${keyOf(name)}: ${literal(member)}`);
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${membersOf(value).join(', ')} }`;
}

/** As many characters as the code box is wide. */
const lineLength = 43;

function block(value: object): string {
  const lines: string[] = [];
  for (const member of membersOf(value)) {
    const longer = `${lines.at(-1)} ${member},`;
    if (lines.length > 0 && longer.length <= lineLength) lines[lines.length - 1] = longer;
    else lines.push(`  ${member},`);
  }
  return `{\n${lines.join('\n')}\n}`;
}

/** What was chosen, with the mask in the recipe's shorter form. */
function chosenOptions(state: State, recipe: Recipe): Options {
  const { seed, mask, ...others } = requestOf(state).options ?? {};
  if (!mask) return { seed, ...others };
  const { packed } = (recipe.options?.mask ?? {}) as Options;
  const { width, height, columns, rows } = recipe.options ?? {};
  const sizes = Object.entries({ width, height, columns, rows }).filter(([, size]) => size);
  return { seed, ...Object.fromEntries(sizes), ...others, mask: packed && { packed } };
}

export function npmCode(state: State, recipe: Recipe, fingerprint: string): string {
  const { generator, passes } = state;
  const request = generator
    ? `${literal(generator)}, ${block(chosenOptions(state, recipe))}`
    : block({ version: recipe.version, source: recipe.source, passes: [] });
  const applied = passes.map(({ pass, options = {} }) => {
    const rest = Object.keys(options).length > 0 ? `, ${literal(options)}` : '';
    return `level = tw.apply(level, ${literal(pass)}${rest});\n`;
  });
  return `import { load } from "tilewright";

const tw = await load();
${passes.length > 0 ? 'let' : 'const'} level = tw.generate(${request});
${applied.join('')}console.log(tw.fingerprint(level));
// ${fingerprint}
`;
}

function shellWord(text: string): string {
  return /^[\w.,-][\w.,:=-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** Undefined for a value that has no short spelling as a flag. */
function flagOf([name, value]: [string, unknown]): string | undefined {
  const isPoint = typeof value === 'object' && Object.keys(value ?? {}).join() === 'x,y';
  if (typeof value === 'object' && !isPoint) return undefined;
  const text = isPoint ? Object.values(value as object).join() : String(value);
  if (/\p{Cc}/u.test(text)) return undefined;
  const flag = `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  return `${flag}${text.startsWith('-') ? '=' : ' '}${shellWord(text)}`;
}

function passFlagOf({ pass, options = {} }: State['passes'][number]): string | undefined {
  if (Object.values(options).some((value) => typeof value === 'string')) return undefined;
  const settings = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  return `--pass ${shellWord(settings.length > 0 ? `${pass}:${settings.join()}` : pass)}`;
}

export function cliCode(state: State, recipe: Recipe): string {
  const options = chosenOptions(state, recipe);
  const flags = Object.entries(withoutUnset(options)).map(flagOf);
  const passes = state.passes.map(passFlagOf);
  if (state.generator && ![...flags, ...passes].includes(undefined)) {
    return `npx tilewright ${[state.generator, ...flags, ...passes].join(' ')}\n`;
  }
  const short = { ...requestOf(state), ...(state.generator && { options }) };
  return `npx tilewright generate --recipe ${shellWord(JSON.stringify(short))}\n`;
}
