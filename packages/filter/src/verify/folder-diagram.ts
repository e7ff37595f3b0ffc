const ENTRY = /^([\s│├└─|`+\\-]*)([\p{L}\p{N}_.@[(][^\s*<>{}]*)(?:\s+(?:#|\/\/|[—–←<(-]|\s).*)?$/u

/** Follows a diagram of folders line by line, and gives each entry's path from the diagram's top. */
export const diagramReader = (): ((line: string) => string | undefined) => {
  let folders: Array<{ column: number; name: string }> = []
  return (line) => {
    const [, lead = '', name] = ENTRY.exec(line.trimEnd()) ?? []
    if (!name) return undefined
    folders = folders.filter(({ column }) => column < lead.length)
    const path = folders.map((folder) => folder.name).join('') + name
    if (name.endsWith('/')) folders.push({ column: lead.length, name })
    return path === name ? undefined : path
  }
}
