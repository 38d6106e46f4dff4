async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail))
    return [new File([file], entry.fullPath.slice(1), { type: file.type })]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const files: File[] = []
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail))
    if (!batch.length) return files
    files.push(...(await Promise.all(batch.map(filesIn))).flat())
  }
}

/** The files of a drop. One from a folder has its path for a name. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map((item) => {
    const entry = item.webkitGetAsEntry()
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? [])
  })
  return (await Promise.all(lists)).flat()
}
