// What each package may import. docs/architecture.md gives the reasons.
const BELOW_PIPELINE =
  'core redact markdown text transport retrieval repository judge filter curator recall splice diagnostics'.split(' ')
const LIBRARIES = {
  core: [],
  redact: [],
  markdown: ['core'],
  text: ['core', 'redact', 'markdown'],
  transport: ['core'],
  repository: ['core'],
  retrieval: ['core', 'markdown', 'transport', 'repository'],
  judge: ['core', 'redact', 'text'],
  filter: ['core', 'redact', 'markdown', 'text'],
  curator: ['core', 'redact', 'text', 'repository', 'filter'],
  recall: ['core', 'redact', 'markdown', 'text', 'transport', 'retrieval', 'judge', 'filter'],
  splice: ['core', 'markdown'],
  encoder: ['core'],
  diagnostics: ['core', 'markdown', 'transport', 'retrieval', 'repository', 'splice', 'redact'],
  pipeline: BELOW_PIPELINE,
  terminal: [...BELOW_PIPELINE, 'pipeline'],
}

const OURS = '^(packages|apps|tooling)/'
const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

export default {
  forbidden: [
    ...Object.entries(LIBRARIES).map(([name, allowed]) =>
      forbid(
        `layer-${name}`,
        { path: `^packages/${name}/src/` },
        { path: OURS, pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
      ),
    ),
    forbid(
      'apps-import-packages',
      { path: '^apps/(?!cli/)([^/]+)/src/' },
      { path: OURS, pathNot: '^packages/|^apps/$1/' },
    ),
    forbid('cli-imports-no-tooling', { path: '^apps/cli/src/' }, { path: '^tooling/' }),
    forbid(
      'test-tools-stand-alone',
      { path: '^tooling/(simulator|testing)/src/' },
      { path: OURS, pathNot: '^tooling/$1/' },
    ),
    forbid(
      'entries-only',
      { path: '^((?:packages|apps|tooling)/[^/]+)/' },
      {
        path: OURS,
        pathNot: '^$1/',
        dependencyTypes: ['local'],
        dependencyTypesNot: ['aliased', 'undetermined', 'npm', 'npm-dev'],
      },
    ),
    forbid(
      'only-markdown-reads-markdown',
      { path: `${OURS}[^/]+/src/`, pathNot: '^packages/markdown/' },
      { path: '(^|node_modules/)(@types/)?(remark|unified|mdast|micromark|unist)[^/]*(/|$)' },
    ),
    forbid('redact-needs-no-effect', { path: '^packages/redact/src/' }, { path: 'node_modules/effect/' }),
    forbid(
      'redact-runs-anywhere',
      { path: '^packages/redact/src/', pathNot: '/(?:ner|node)\\.ts$' },
      { dependencyTypes: ['core'] },
    ),
    // A circle of types counts too: no file in it can be read before the others.
    forbid('no-cycles', {}, { circular: true }),
    forbid('resolvable', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps|tooling)/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
}
