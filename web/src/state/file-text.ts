/** Unlike `Blob.text`, a FileReader also reads the UTF-16 that Notepad and PowerShell write. */
export function textOf(blob: Blob, name: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () =>
      reject(new Error(`${name}: it cannot be read. If it is a folder, pick the files in it.`));
    reader.readAsText(blob);
  });
}
