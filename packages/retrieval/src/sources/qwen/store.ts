import { join } from 'node:path'
import { expandHome } from '@repolore/core/internal'
import { parseAgentNote } from '../../markdown/agent-note.ts'
import { inCheckout } from '../../markdown/places.ts'
import type { Found, Site, Store } from '../../markdown/store.ts'
import { slugsOf, usersByTranscripts } from '../claude/sharing.ts'

/** The memory in a project's folder. Its name is a lossy slug, as in Claude Code, so another project may write there too. */
const memoryIn = (folder: string, site: Site): Array<Found> => {
  const memory = join(folder, 'memory')
  const { isUsedHere, others } = usersByTranscripts(join(folder, 'chats'), folder, site)
  if (others.length === 0) return [memory]
  return isUsedHere ? [{ pooled: memory }] : []
}

/** Qwen Code's memory of a project, and the team's. What it keeps in `~/.qwen/memories` is about the person, and is not read. */
export const qwenStore: Store = {
  kind: 'qwen',
  isRoot: (path) => /[\\/]\.qwen[\\/](?:projects[\\/][^\\/]+[\\/]|team-)?memory$/.test(path),
  find: (site) => {
    const { env, home } = site.host
    const base = expandHome(env.QWEN_RUNTIME_DIR || env.QWEN_HOME || join(home, '.qwen'), home)
    return [
      ...site.checkouts.flatMap(slugsOf).flatMap((slug) => memoryIn(join(base, 'projects', slug), site)),
      ...['team-memory', 'memory'].flatMap((name) => inCheckout(site, '.qwen', name)),
    ]
  },
  parse: parseAgentNote,
}
