/** The first line of a hook that had to be made. */
export const SHEBANG = '#!/bin/sh\n'

/** The reminder's lines in a hook. */
export const SECTION: RegExp = /^# repolore:start.*\n[\s\S]*?^# repolore:end.*\n?/m

const quoted = (path: string): string => `'${path.replaceAll('\\', '/').replaceAll("'", `'\\''`)}'`

const start = (command: string): string =>
  `(unset GIT_DIR GIT_INDEX_FILE; ${command} hook remind </dev/null >/dev/null &)`

/**
 * Git runs hooks with its own shell on every system. The reminder goes to the background, and skips a rebase's commits
 * and all but the last of a cherry-pick's. A hook that others may get names no path of this machine.
 */
export const sectionFor = (own?: { readonly node: string; readonly script: string }): string => {
  const [node, script] = own ? [quoted(own.node), quoted(own.script)] : []
  const onPath = `command -v repolore >/dev/null; then ${start('repolore')}`
  return [
    '# repolore:start (remove with `repolore hook uninstall`)',
    'if [ -d "$(git rev-parse --git-path rebase-merge)" ] || [ -d "$(git rev-parse --git-path rebase-apply)" ]; then :',
    'elif [ -n "$(sed -n 2p "$(git rev-parse --git-path sequencer/todo)" 2>/dev/null)" ]; then :',
    ...(own
      ? [
          `elif [ -x ${node} ] && [ -f ${script} ]; then ${start(`${node} ${script}`)}`,
          `elif command -v node >/dev/null && [ -f ${script} ]; then ${start(`node ${script}`)}`,
          `elif ${onPath}`,
          "else echo 'repolore was not found. Run `repolore hook install` again, or delete its lines from this hook.' >&2",
        ]
      : [`elif ${onPath}`]),
    'fi',
    '# repolore:end\n',
  ].join('\n')
}
