import { dirname } from 'node:path'
import { Host, type RepoloreError, Reporter } from '@repolore/core'
import { configFolder, counted } from '@repolore/core/internal'
import type { Finding } from '@repolore/diagnostics'
import { checkReaders, examineSources, failed, ok, warning } from '@repolore/diagnostics/internal'
import { openProject, type Project, type ProjectOptions, type UserSettings } from '@repolore/pipeline'
import { checkProject } from '@repolore/pipeline/check'
import { examineState, loadUserSettings, recognise, UntrustedConfig } from '@repolore/pipeline/internal'
import { createRedactor } from '@repolore/redact'
import { EXIT, showFindings } from '@repolore/terminal'
import type { Handler, ProjectFlags } from '@repolore/terminal/flags'
import { optionsFrom } from '@repolore/terminal/internal'
import { Effect, Result } from 'effect'
import { examineHook } from './hook/examine.ts'

/** What stops a sync of the target. Anything else that `check` finds, a sync can live with or mends. */
const BLOCKING = ['markers', 'unreadable']

/** A script config that is not trusted, or whose code fails, is exit 16 here as in every other command. */
const SCRIPT_CHECK = 'script'

const findingOf = (check: string, error: RepoloreError): Finding =>
  failed(error instanceof UntrustedConfig || error._tag === 'PluginFailed' ? SCRIPT_CHECK : check, error)

const examineRecogniser = (user: UserSettings): Effect.Effect<Finding> =>
  Effect.match(recognise(user, ['A test.']), {
    onSuccess: () => ok('ner', 'The "ner" command answers.'),
    onFailure: (error) => failed('ner', error),
  })

const examineProject = Effect.fnUntraced(function* (
  options: ProjectOptions,
): Effect.fn.Return<{ project?: Project; findings: Array<Finding> }> {
  const warnings: Array<Finding> = []
  const warn = (text: string): void => {
    const [message = '', ...remedy] = text.split(/(?<=\.) /)
    warnings.push(warning('deny-list', message, remedy.join(' ')))
  }
  const opened = yield* Effect.result(
    Effect.provideService(openProject(options), Reporter, { ...(yield* Reporter), warn }),
  )
  if (Result.isFailure(opened)) {
    const { _tag, remedy } = opened.failure
    const outside = warning(
      'repository',
      'This is no git repository, so its settings and files were not examined.',
      remedy,
    )
    return { findings: [_tag === 'NoRepository' ? outside : findingOf('settings', opened.failure)] }
  }
  const project = opened.success
  const checked = yield* Effect.match(checkProject(project), {
    onFailure: (error) => [findingOf('repository', error)],
    onSuccess: ({ findings }) =>
      findings.map((finding): Finding => {
        const stopsSync = BLOCKING.includes(finding.check) && project.targets.some((target) => target === finding.path)
        return stopsSync || finding.check === 'rejected' ? finding : { ...finding, level: 'warning' }
      }),
  })
  const findings = [
    ok(
      'settings',
      `The team's config is ${project.configFile ?? 'absent'}, with ${counted(project.plugins.length, 'filter')}.`,
    ),
    ...(project.user.ner ? [yield* examineRecogniser(project.user)] : []),
    ok('deny-list', `The deny-list has ${counted(project.deny.length, 'term')}.`),
    ...warnings,
    ...(yield* examineState(project.repository)),
    yield* examineHook(project.repository),
    ...checkReaders(project.repository.root, yield* Host),
    ...checked,
  ]
  return { project, findings }
})

/** Examines everything that a sync needs. Its output names no host, folder, title or denied term. */
export const doctor: Handler<ProjectFlags> = Effect.fnUntraced(function* (flags) {
  const options = yield* optionsFrom(flags)
  const user = yield* Effect.result(loadUserSettings(options))
  const { project, findings } = Result.isSuccess(user) ? yield* examineProject(options) : { findings: [] }
  const sources = Result.isSuccess(user)
    ? yield* examineSources((project?.user ?? user.success).sources)
    : [failed('settings', user.failure)]
  // The deny-list counts even where the team's config is broken.
  const known =
    project ??
    Result.getOrUndefined(
      yield* Effect.result(
        Effect.provideService(openProject({ ...options, config: false }), Reporter, Reporter.defaultValue()),
      ),
    )
  const { redact } = createRedactor({ deny: known?.deny ?? Result.getOrUndefined(user)?.deny })
  const host = yield* Host
  const folders = [
    [known?.repository.root ?? options.cwd, '.'],
    [host.home, '~'],
    [configFolder(host), '[config folder]'],
  ] as const
  const mask = (text: string): string =>
    redact(
      folders.reduce(
        (rest, [folder, name]) => (dirname(folder) === folder ? rest : rest.replaceAll(folder, name)),
        text,
      ),
    )
  const masked = [...sources, ...findings].map(
    ({ message, remedy, path, ...rest }): Finding => ({
      ...rest,
      message: mask(message),
      remedy: remedy && mask(remedy),
      path: path && mask(path),
    }),
  )
  const system = ok('system', `Node ${process.versions.node} on ${process.platform}.`)
  const code = yield* showFindings([system, ...masked], flags)
  return findings.some(({ check }) => check === SCRIPT_CHECK) ? EXIT.badSettings : code
})
