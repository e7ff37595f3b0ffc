// Capitalised words that are nobody's name in developer prose. A word belongs here if the English word list lacks it,
// or if compromise takes it for a person.

const list = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/))

/** Languages, tools, services, companies and the eponyms of computing. */
export const TECHNOLOGY = list(`
ada adobe aiohttp airbnb airflow airtable akamai akka alacritty alembic alertmanager alexa algolia allure alpine amazon
amd android angular ansible anthropic antlr apache apollo appium apple arduino argo argocd asana astro athena atlassian
auth0 aurora avro axios axum azure babel bazel bcrypt bigquery biome bitbucket bitwarden blazor bluetooth boto braintree
bree brotli bruno bugsnag buildkite bullmq bun caddy capistrano capybara cargo cassandra celery centos ceph chai chakra
chatgpt checkov chromium circleci clang claude clickhouse clickup clippy clojure cloudflare cloudfront cloudinary cmake
cockroachdb cocoapods codecov codex cognito conda contentful copilot cordova corepack cpython crystal cuda cypress
dagster daphne dart dask databricks datadog debezium debian deepseek deno dependabot dijkstra django docusaurus
docker buildx buildkit containerd dockerfile dotenv doxygen dropbox duckdb dynamodb elasticsearch elixir elm emacs ember emscripten envoy erlang esbuild
eslint etcd excel expo facebook fargate fastapi fastify fastlane fastly fedora ffmpeg fibonacci figma firebase firefox
firestore flink flutter flyway fortran fourier gatsby gauss gemfile gemini gerrit ghostty gitea github gitlab gmail
godot golang goodreads google gorm gradle grafana graphql grok groovy grpc gson gunicorn guzzle hadoop haproxy hashicorp
haskell hasura helm hermes heroku hetzner hibernate homebrew hono hotwire htmx hubspot hudson huffman hugo husky
influxdb instagram intel intellij ionic ios ipad iphone istio jackson jaeger jasmine java javascript jekyll jenkins
jenkinsfile jest jetbrains jetpack jinja jira joi jotai jquery julia junit jupyter kafka kalman karma karpenter keda
keras keycloak kibana kinesis knex koa kong kotlin ktor kubectl kubernetes kustomize lambda langchain laravel lerna
levenshtein linkedin linux liquibase livewire llama lodash logstash loki lombok lua lucene luhn luxon macbook macos
mailchimp mailgun mailpit makefile mapbox maplibre mariadb markdown markov matlab matplotlib maven meilisearch memcached
merkle metabase micronaut microsoft minikube minio minitest miro mistral mobx mocha mockito monaco mongo mongodb mongoose
moq mozilla mypy mysql nagios neovim nestjs netflix netlify netty nextjs nginx ngrok nix nodejs nokogiri npm nuget numpy
nunit nuxt nvidia oauth obsidian ocaml okta ollama openai openapi opensearch openssl opentelemetry opentofu oracle
pagerduty pandoc parquet pascal paypal percy perl pgbouncer phoenix phpstan phpunit pino pix playwright plotly pnpm
podman polars polly postcss postgis postgres postgresql posthog postman powershell preact prefect prisma procfile
prometheus protobuf pulumi puma puppeteer pydantic pyright pytest pytorch quarkus rabbitmq radix rancher raycast redis
redshift redux reddit remix resque rollbar rolldown rollup roslyn rspec rubocop ruby rustfmt rxjs safari salesforce
samsung sass scala scipy selenium sendgrid sequelize serde serilog shopify sidekiq sinatra sinon siri snowflake snyk
solr sonarqube sonnet sorbet sphinx splunk spotify sqlalchemy sqlite starlette storybook streamlit supabase svelte
sveltekit swagger swift swiftui symfony systemd tailscale tailwind tanstack tauri tekton tensorflow terraform
terragrunt testcontainers thanos timescale tmux tokio tomcat traefik travis trello trino trivy trpc turbopack turborepo
turing twilio twitter typeorm typescript ubuntu unicode unix upstash uvicorn vagrant valgrind valkey vercel vite vitest
vlookup vscode vue wasm webassembly webkit webpack websocket whatsapp wikipedia winston wireguard wireshark wordpress
xamarin xcode xunit yaml youtube zapier zendesk zig zipkin zod zsh zstd zustand
`)

/** Words of the trade that a dictionary lacks. */
export const JARGON = list(`
admin allowlist analytics api apis async auth autocomplete autoscaler autoscaling backend backfill backoff backport
blocklist boolean bugfix bundler callback changelog checkbox checksum codebase codec codegen config configs cron
dataset datasets debounce dedupe deduplicate deduplication denylist dev devops docs dotfiles dropdown e2e endpoint endpoints enqueue enum
env failover fallback filename filesystem frontend geocoding gotcha gotchas hardcoded healthcheck hostname hotfix idempotency idempotent
infra init inline keychain lifecycle linter linting localhost lockfile login logout lookup metadata microservice middleware
mixin modal monorepo multipart mutex namespace navbar nullable observability offline onboarding online outbox parser
passkey plugin plugins polyfill postmortem prefetch preflight preload proxy queryset readme rebase rebased refactor refactored
refactoring regex renderer reindex repo resolver roadmap rollback rollout runbook runtime sandbox scheduler schema schemas serializer
serialization serverless sharding sidebar signup sitemap standup stderr stdin stdout subcommand subdomain submodule sync timeline timeout
timeouts timestamp timestamps timezone todo tokenizer toolchain tooling tooltip typecheck uploader upsert uptime username validator
versioning viewport waitlist webhook webhooks whitespace workaround workflow workflows workspace worktree
`)

/** Acronyms of four letters or more. Shorter ones are never taken for codenames. */
export const ACRONYMS = list(`
acid acl aead ajax amqp ansi argv aria ascii avif bdd bios captcha cdn cgi cicd cidr cname cors cpu cqrs crdt crlf
crud csrf csv dast ddos dhcp dkim dlq dmarc dnssec dom dpop dsn dto ecdsa epub etag exif fifo fixme fqdn gdpr geojson
glsl gnu gpgpu gpio gpu grpc guid hdmi heic hevc hipaa hmac hsts html http https iaas iana iban icmp ieee ietf imap
ipc isbn jdbc jpeg jsdoc json jsonb jsonl jsonp jwks jwt kpi ldap lgpd lifo llm llvm lru mdns mfa mime mpeg mqtt msvc
mtls mvcc mvvm nats ndjson nosql ntfs nvme oidc olap oltp onnx opfs orm otel otlp owasp paas pbkdf pkce posix pwa rbac
repl rest rfc risc rtmp rtsp saas saml sast sbom scim scss sdk sftp sigint sigkill sigterm simd smtp soap spdx sql
sqlstate ssml ssrf stun svg tiff tldr toml totp tsdb tty uart ulid url uri usb utc utf uuid vpn vram wasi wcag webgl
webm webp webrtc wsgi asgi wsl xhtml xlsx xml xslt xss yagni
`)

/** Months, days, and the peoples and parts of the world. */
export const CALENDAR_AND_WORLD = list(`
arab buddhist catholic hindu jewish muslim shiite sunni jupiter mars neptune saturn venus
january february march april may june july august september october november december jan feb mar apr jun jul aug sep
sept oct nov dec monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thurs fri sat sun
mondays tuesdays wednesdays thursdays fridays saturdays sundays christmas easter ramadan
africa america americas asia europe oceania atlantic pacific african american arabic asian australian brazilian british
canadian chinese cyrillic dutch english european french german greek hebrew hindi indian irish italian japanese korean
latin mexican portuguese russian spanish swedish swiss turkish i ok mr mrs ms dr prof
`)

/** Whether a lower-case word names a well-known language, tool or service. */
export const isTechnology = (word: string): boolean => TECHNOLOGY.has(word)

/** Given names that the English word list holds too, but that hardly anyone writes with a capital for the word. */
export const GIVEN_NAMES = list(`
abigail amber barb basil belle benny beth bill billy bob bobby bonnie brad brandy carl carol chad charlie charley chuck cliff colleen
daisy dale dean dick don donna doug drew earl eddy ginger glen graham hank harry hazel heather henry holly homer iris ivy jack jade jake jane jay
jean jeff jenny jerry jess jill jimmy joe joey john johnny josh ken kris laura laurel lee lily maria marge martin matt mel melody mick mickey mike
molly morgan nancy nelson nick norm olive pam patsy patty pearl peggy penny perry peter randy ray rex rick rob robin rod roger rosemary
russ sal sally sandy sherry sonny stella sue tammy ted teddy terry timothy toby tod tom tommy tony trey troy veronica victor victoria violet wade warren
`)
