const encodings: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** UTF-16, which Notepad and PowerShell write, is told by its mark. */
export function textOf(bytes: Uint8Array): string {
  return new TextDecoder(encodings[bytes.subarray(0, 2).join()] ?? 'utf-8').decode(bytes);
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name}: it cannot be read. If it is a folder, pick the files in it.`);
  });
  return new Uint8Array(buffer);
}
