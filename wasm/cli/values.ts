// Reads what is typed after a flag. Text that is not of the option's kind goes to core as it is,
// so that the refusal has the same words as in the package.

export function parseNumber(text: string): unknown {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : text;
}

export function parsePoint(text: string): unknown {
  const parts = text.replace(/^\s*[([]|[)\]]\s*$/g, '').split(',');
  return parts.length === 2 ? { x: parseNumber(parts[0]), y: parseNumber(parts[1]) } : text;
}

export function parseJsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The spellings are those of Go's flags, which the path command has to accept. */
export function parseBoolean(text: string): unknown {
  if (/^(true|t|1)$/i.test(text)) return true;
  return /^(false|f|0)$/i.test(text) ? false : text;
}

/** Like flags, a name may be typed in kebab case: `hunt-and-kill` is `huntAndKill`. */
export function parseName(text: string, names: readonly string[] = []): string {
  const plain = (name: string) => name.replaceAll('-', '').toLowerCase();
  return names.find((name) => plain(name) === plain(text)) ?? text;
}
