import type { Prose } from '@repolore/markdown/internal'

/** A link to a person, as PiecesOS writes it and as its export rewrites it. */
const PERSON_TARGET = /^pieces:\/\/persons\/|^(?![a-z]+:)(?:.*\/)?(?:people|persons|personas)\//i
const LABEL_AND_TARGET = /\[([^[\]\n]{2,80})\]\(<?([^)\s]{1,300})\)/g
const NOTE_BESIDE = /^(?:\.\/)?[^/\\:]+\.md$/i

/** The names that a text links to as people. A name is private in code and in unparsed memories too, so all text counts. */
export const linkedPeople = (body: string): Array<string> =>
  [...body.matchAll(LABEL_AND_TARGET)].flatMap(([, label = '', target = '']) =>
    PERSON_TARGET.test(target) ? label.replaceAll('*', '') : [],
  )

/** Whether some prose links to a person. */
export const hasPersonLink = ({ links }: Prose): boolean => links.some(({ url }) => PERSON_TARGET.test(url))

/** The note beside this one that a paragraph opens with a link to. */
export const linkedNote = ({ inlines: [first], links: [link] }: Prose): string | undefined =>
  first?.kind === 'link' && link && NOTE_BESIDE.test(link.url) ? link.url.replace('./', '') : undefined

/** Whether a paragraph is nothing but links. */
export const isOnlyLinks = ({ inlines }: Prose): boolean =>
  inlines.every(
    ({ kind, text }) =>
      kind === 'link' || (kind === 'words' && !/[\p{L}\p{N}]/u.test(text.replace(/https?:\/\/\S+/g, ''))),
  )
