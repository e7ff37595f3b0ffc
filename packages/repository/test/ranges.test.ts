import { scratch, writeTree } from '@repolore/testing'
import { expect, it } from 'vitest'
import { readRanges } from '../src/internal.ts'

it.each([
  ['package.json', '{"engines":{"node":">=20"}}', 'node', ['>=20']],
  ['package.json', '{"packageManager":"pnpm@10.4.1"}', 'pnpm', ['10.4.1']],
  ['package.json', '{"dependencies":{"vue":"catalog:"}}', 'vue', []],
  ['pnpm-workspace.yaml', 'catalog:\n  vue: ^3.5.0\n', 'vue', ['^3.5.0']],
  ['composer.json', '{"require":{"php":"^8.3"}}', 'php', ['^8.3']],
  ['Gemfile', 'gem "rails", "~> 8.0"\n', 'rails', ['~> 8.0']],
  ['Cargo.toml', '[dependencies]\nclap = { version = "4.5" }\n', 'clap', ['4.5']],
  ['requirements-dev.txt', 'Django==5.1\r\n', 'django', ['==5.1']],
  ['pyproject.toml', 'requires-python = ">=3.11"\n', 'python', ['>=3.11']],
  ['go.mod', 'go 1.25.0\r\n', 'go', ['>=1.25.0']],
  ['go.mod', 'require example.test/echo/v5 v5.0.1\n', 'echo', ['5.0.1']],
  ['pom.xml', '<java.version>21</java.version>', 'java', ['21']],
  ['build.gradle.kts', 'id("org.springframework.boot") version "3.4.1"', 'spring-boot', ['3.4.1']],
  ['Till.csproj', '<TargetFrameworks>net8.0;net9.0</TargetFrameworks>', '.net', ['8.0', '9.0']],
  ['infra/compose.yml', '    image: docker.io/postgres:18-alpine\n', 'postgres', ['18-alpine']],
  ['Dockerfile.dev', 'FROM golang:1.25 AS build\n', 'go', ['1.25']],
  ['.github/workflows/ci.yml', '  node-version: [20, 22]\n', 'node', ['[20, 22]']],
  ['.nvmrc', 'v22.4.0\n', 'node', ['22.4.0']],
  ['.tool-versions', 'nodejs 22.4.0\n', 'node', ['22.4.0']],
  ['vendor/lib/composer.json', '{"require":{"php":"^7.4"}}', 'php', []],
])('reads %s with %j', (path, text, name, ranges) => {
  const root = scratch()
  writeTree(root, { [path]: text })
  expect(readRanges(root, [path])(name)).toEqual(ranges)
})
