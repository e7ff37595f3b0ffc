// For repolore's own packages. Nothing here is promised to anyone else.

export { allBlocks } from './blocks.ts'
export { replaceOutsideCode, withoutCode, withoutComments } from './code.ts'
export { findCommentLines } from './comments.ts'
export { readMarkdown } from './document.ts'
export { blankFrontMatter, type FrontMatter, parseFrontMatter, textField } from './front-matter.ts'
export { withoutHiddenHtml } from './hidden-html.ts'
export { exceededLimit, withinLimits } from './limits.ts'
export { blank, blankLines, splitLines } from './lines.ts'
export type {
  Block,
  Code,
  Container,
  Heading,
  Link,
  Outline,
  Paragraph,
  Prose,
  Row,
  Structure,
  Table,
} from './model.ts'
export { repairMarkdown, withLeadingTagsAsText } from './repair.ts'
export { hasHeading, readOutline, readStructure, TOO_MANY_BLOCKS } from './structure.ts'
