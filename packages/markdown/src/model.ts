// What other packages see of a text. None of the parser's own types leaves this package.

/** Where something stands in the text that was given. */
export interface Place {
  /** The offset of its first character. */
  readonly start: number
  /** The offset after its last character. */
  readonly end: number
  /** Its first line, from 1. */
  readonly line: number
  readonly endLine: number
}

/** A link, with its target as written. */
export interface Link extends Place {
  readonly url: string
  /** Its words, as they stand in the text of its paragraph. An image has its description here. */
  readonly label: string
}

/** A span of code, without its backticks. */
export interface CodeSpan extends Place {
  readonly text: string
}

/** One of the pieces that prose is made of. What is nested in a piece is part of its text. */
export interface Inline {
  readonly kind: 'words' | 'bold' | 'link' | 'other'
  readonly text: string
}

/** The content of a paragraph, a heading or a row. */
export interface Prose extends Place {
  /** Plain words and code spans. Links keep their label; emphasis, images and comments are gone. */
  readonly text: string
  readonly inlines: ReadonlyArray<Inline>
  readonly links: ReadonlyArray<Link>
}

/** A paragraph, on its own or in an item. */
export interface Paragraph extends Prose {
  readonly kind: 'paragraph'
}

/** A heading. One that is underlined ends on a later line than it starts on. */
export interface Heading extends Prose {
  readonly kind: 'heading'
  readonly depth: number
}

/** A row of a table. */
export interface Row extends Prose {
  readonly cells: ReadonlyArray<string>
}

/** A table. Its first row names the columns. */
export interface Table extends Place {
  readonly kind: 'table'
  readonly rows: ReadonlyArray<Row>
}

/** A block of code. Its place includes its fences. */
export interface Code extends Place {
  readonly kind: 'code'
  readonly text: string
  /** A fence that is `unclosed` ends with the item or quote that holds it, or else with the text. */
  readonly style: 'indented' | 'closed' | 'unclosed'
}

/** An item of a list, or a quote. */
export interface Container extends Place {
  readonly kind: 'item' | 'quote'
  readonly blocks: ReadonlyArray<Block>
}

/** A list. Its blocks are its items. */
export interface List extends Place {
  readonly kind: 'list'
  readonly blocks: ReadonlyArray<Container>
}

/** A block without words: a rule, or raw HTML or a link's definition. */
export interface Wordless extends Place {
  readonly kind: 'rule' | 'other'
}

/** A part of a text that takes whole lines. */
export type Block = Paragraph | Heading | Table | Code | Container | List | Wordless

/** A heading, and all that stands under it. */
export interface Section {
  readonly heading: Heading
  /** The headings above it and its own, the outermost first. */
  readonly trail: ReadonlyArray<Heading>
  /** The line before the next heading that is no deeper. The last sections end at infinity. */
  readonly endLine: number
}

/** A text's sections and fenced code. */
export interface Outline {
  readonly sections: ReadonlyArray<Section>
  readonly fences: ReadonlyArray<Code>
  /** The horizontal rules that stand in no item or quote. */
  readonly rules: ReadonlyArray<Place>
  /** A fence in no item or quote that is never closed. All that follows it is code, and so is all that is appended. */
  readonly endlessFence: Code | undefined
  /** The headings that a line stands under, the outermost first. A heading stands under itself. */
  readonly headingsAt: (line: number) => ReadonlyArray<Heading>
  /** The fenced code that a line is part of. */
  readonly fenceAt: (line: number) => Code | undefined
}

/** A text's blocks. */
export interface Structure extends Outline {
  readonly blocks: ReadonlyArray<Block>
}

/** A text, read in full. */
export interface Document extends Structure {
  /** Links, images and the definitions of links. */
  readonly links: ReadonlyArray<Link>
  readonly images: ReadonlyArray<Link>
  readonly codeSpans: ReadonlyArray<CodeSpan>
}
