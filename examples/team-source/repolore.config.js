import { readFile } from 'node:fs/promises'
import { join } from 'node:path'

/** The lessons of closed incidents, from a file that the team's tracker exports. */
export const incidents = {
  name: 'incidents',
  read: async ({ root }) =>
    JSON.parse(await readFile(join(root, 'incidents.json'), 'utf8'))
      .filter(({ closed }) => closed)
      .map(({ number, name, closed, lessons }) => ({
        id: number,
        title: name,
        created: closed,
        body: lessons.map((lesson) => `- ${lesson}`).join('\n'),
      })),
}

export default { sources: ['docs/handoffs', incidents] }
