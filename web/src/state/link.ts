// A link's hash is "v1." and then JSON, deflated and in URL-safe base64. The JSON holds the whole
// recipe, which decides the level, and which of its options the visitor chose.

import type { Recipe } from 'tilewright';
import type { State } from './state';

export type Link = { recipe: Recipe; chosen: Omit<State, 'generator' | 'source'> };

const version = 1;
const longestLink = 64_000;
const mostInflatedBytes = 20 * 2 ** 20;

class LinkError extends Error {}

function through(bytes: BlobPart, transform: GenericTransformStream): ReadableStream<Uint8Array> {
  return new Blob([bytes]).stream().pipeThrough(transform);
}

/** The hash for a level, or undefined if it would be too long. */
export async function writeLink(recipe: Recipe, state: State): Promise<string | undefined> {
  const { options, passes, solution, heat } = state;
  const link: Link = { recipe, chosen: { options, passes, solution, heat } };
  const json = new Blob([JSON.stringify(link)]);
  if (json.size > mostInflatedBytes) return undefined;
  const stream = through(json, new CompressionStream('deflate'));
  const deflated = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(deflated, (byte) => String.fromCharCode(byte)).join(''));
  const hash = `#v${version}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return hash.length > longestLink ? undefined : hash;
}

async function inflate(base64: string): Promise<string> {
  const text = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > mostInflatedBytes) output.error();
      else output.enqueue(chunk);
    },
  });
  const inflated = through(bytes, new DecompressionStream('deflate')).pipeThrough(limit);
  return new Response(inflated).text().catch((error) => {
    throw size > mostInflatedBytes
      ? new LinkError('This link is past the limit of 20 MiB.')
      : error;
  });
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Checks only the link's own shape: the package judges the recipe. Throws a `LinkError`. */
export async function readLink(hash: string): Promise<Link> {
  if (hash.length > longestLink) {
    throw new LinkError(`This link is past the limit of ${longestLink} characters.`);
  }
  const damaged = new LinkError('This link is damaged. Perhaps only part of it was copied.');
  const [, written, payload] = /^#v(\d+)\.([\w-]*)/.exec(hash) ?? [];
  if (Number(written) > version) {
    throw new LinkError('This link was made by a newer Tilewright than this page.');
  }
  try {
    const { recipe, chosen }: Link = JSON.parse(await inflate(payload));
    const { options, passes, solution, heat } = chosen;
    if (!isObject(recipe) || !isObject(options) || !Array.isArray(passes)) throw damaged;
    return {
      recipe,
      chosen: { options, passes, solution: solution === true, heat: heat === true },
    };
  } catch (error) {
    throw error instanceof LinkError ? error : damaged;
  }
}
