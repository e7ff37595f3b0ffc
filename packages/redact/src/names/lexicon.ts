// The command's bundle replaces this module with its result, which spares every run the loading of compromise.
import nlp from 'compromise/two'

interface Model {
  readonly one: { readonly lexicon: Readonly<Record<string, string | ReadonlyArray<string>>> }
  readonly two: { readonly switches: Readonly<Record<string, string>> }
}

const { one, two } = nlp.model() as Model
const tagged = (pattern: RegExp): string =>
  Object.keys(one.lexicon)
    .filter((word) => !word.includes(' ') && pattern.test(`${one.lexicon[word]} ${two.switches[word]}`))
    .join(' ')

/** The single words that compromise lists as people, and as places or their inhabitants, in lower case and apart by spaces. */
export const LEXICON: { readonly people: string; readonly places: string } = {
  people: tagged(/Person|(?:Male|Female|First|Last)Name/),
  places: tagged(/Country|Demonym|Region|City/),
}
