import type { Origin } from '@repolore/core'
import { formatOrigin } from '@repolore/core/internal'
import { colours, safeLine } from './output.ts'

const SHOWN = 3

/** Origins as dim lines of `path:line`, which terminals and editors link. They are never wrapped. */
export const showOrigins = (origins: ReadonlyArray<Origin | undefined> | undefined, indent: string): Array<string> => {
  const places = (origins ?? []).flatMap((origin) => (origin ? safeLine(formatOrigin(origin)) : []))
  const more = places.length > SHOWN ? [`and ${places.length - SHOWN} more`] : []
  return [...places.slice(0, SHOWN), ...more].map((place) => indent + colours.dim(place))
}
