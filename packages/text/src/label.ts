/** A fact's text in its two parts. */
export interface Labelled {
  readonly label: string | undefined
  readonly body: string
}

/** Parts a fact's `**Label:**` from the rest. */
export const splitLabel = (text: string): Labelled => {
  const [, label, body = text] = /^\*\*([^*]{1,200}):\*\* (.+)$/.exec(text) ?? []
  return { label, body }
}

/** The reverse of `splitLabel`. */
export const joinLabel = ({ label, body }: Labelled): string => (label ? `**${label}:** ${body}` : body)
