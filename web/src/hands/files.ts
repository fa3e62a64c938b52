/** The files that the user gives, each with the name by which messages call it. */

export interface NamedFile {
  name: string;
  file: Blob;
}

export function named(files: Iterable<File>): NamedFile[] {
  return inOrder([...files].map((file) => ({ name: file.name, file })));
}

export function textFile(name: string, text: string): NamedFile[] {
  return [{ name, file: new Blob([text]) }];
}

/** The files of a drop, with those in its folders. */
export async function dropped({ items, files }: DataTransfer): Promise<NamedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return named(files);
  return inOrder((await Promise.all(entries.map(filesAt))).flat());
}

/** Hidden files are left out, as the library leaves them out of a zip. */
async function filesAt(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const within: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (!more.length) return (await Promise.all(within.map(filesAt))).flat();
    within.push(...more);
  }
}

/** By name, as the library reads a folder. Browsers give them in no fixed order. */
function inOrder(files: NamedFile[]): NamedFile[] {
  return files.sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
}
