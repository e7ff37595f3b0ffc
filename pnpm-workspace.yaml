packages:
  - packages/*
  - apps/*
  - tooling/*
  - examples/*

engineStrict: true
updateNotifier: false

# esbuild's binary arrives as an optional dependency; its install script only checks it. That of protobufjs only warns.
ignoredBuiltDependencies:
  - esbuild
  - protobufjs

overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3

catalog:
  "@modelcontextprotocol/sdk": 1.32.3
  commander: ^14.0.0
  compromise: 14.21.0
  # Exact, because effect 4.2 needs Node 22.
  effect: 4.0.6
  jsonc-parser: ^3.3.1
  minisearch: ^7.2.0
  remark-parse: 11.0.0
  smol-toml: ^1.9.1
  unified: 11.0.5
  yaml: ^2.9.1
