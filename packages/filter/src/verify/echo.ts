import type { Filter } from '@repolore/core'
import type { Candidate } from '@repolore/core/internal'
import { CONTEXT_FILE_NAME, genreOf } from '@repolore/core/internal'
import { dropping } from '../apply-filters.ts'

const OUR_TEXT = /pieces-to-agents:(?:start|end)|Where the code disagrees, the code is right|\[y\/N(?:\/r)?\]/i
const OUR_FILES = String.raw`(?:(?<!\w)(?:${CONTEXT_FILE_NAME})|\bproject memory|\bmemory block|\b(?:repolore|pieces-to-agents)\W{1,2}(?:sync|diff|run|output|block))`
const QUOTING = new RegExp(
  String.raw`^(?:review|read|approv|accept|appl|open|view|inspect|ran|sync|add|updat|noted|saw)\w* [^.]{0,80}${OUR_FILES}|\b(?:in|per|from|according to) (?:the )?\W?${OUR_FILES}|${OUR_FILES}\W{0,2} (?:\w+ ){0,2}(?:says|states|lists|records|notes|shows|showed|listed)`,
  'i',
)
const NAMING = new RegExp(OUR_FILES, 'i')

/** Pieces sees the screen, so the block and its diff come back as memories. They are no new evidence. */
export const echoFilter: Filter<Candidate> = dropping('echo', ({ memory, prose, labels, parentProse }) => {
  if (genreOf(memory) === 'saved-fact') return undefined
  const isEcho =
    / \(\d{4}-\d\d-\d\d\)\.?$/.test(prose) ||
    OUR_TEXT.test(prose) ||
    NAMING.test(labels) ||
    [prose, parentProse].some((text) => NAMING.test(text) && QUOTING.test(text))
  return isEcho ? 'it repeats a context file or its diff' : undefined
})
