// Every feature's id, and the words that `explain` prints for it. The weights know only the ids, so the words are free
// to change. Changing an id, or when a feature applies, needs `npm run fit`.

/** `{0}` and `{1}` stand for a feature's values. An id that starts with `word.` has a word of the text as its value. */
const DESCRIPTIONS = {
  'cue.cause': 'states a cause',
  'cue.purpose': 'states a purpose',
  'cue.alternative': 'rejects an alternative',
  'cue.rule': 'states a standing rule',
  'cue.failure': 'names a failure',
  'cue.remedy': 'names a remedy',
  'cue.constraint': 'sets a limit or an order',
  'cue.deliberate': 'calls something deliberate',
  'cue.assistant': 'is about the assistant or its user',
  'cue.machine': 'is about one machine',
  'cue.moment': "is tied to the day's schedule",
  'cue.all-clear': 'reports that a check passed',
  'cue.routine': 'goes on to routine',
  'cue.circumstance': 'rests on the circumstances',
  'cue.open': 'is not settled',
  'cue.list': 'lists things',
  'cue.behaviour': 'says how something behaves',
  'cue.process': 'is about paperwork',
  'cue.trivia': 'is about a trivial change',
  'cue.decision': 'speaks of a decision',
  'cue.arranges-work': 'arranges work',
  'cue.private-data': 'holds private data',

  'opening.claim': 'makes a claim of its own',
  'opening.instruction': 'gives an instruction',
  'opening.decide': 'reports a decision',
  'opening.prescribe': 'reports a rule',
  'opening.fix': 'reports a fix',
  'opening.discover': 'reports a finding',
  'opening.change': 'reports a change',
  'opening.restate': 'reports a restatement',
  'opening.intend': 'reports an intention',
  'opening.activity': 'reports activity',
  'opening.mention': 'opens with a {0}',

  'mark.shouting': 'shouts a rule',
  'mark.dash': 'has a dash clause',
  'mark.arrow': 'has an arrow',
  'mark.semicolon': 'has a semicolon',
  'mark.brackets': 'has brackets',
  'mark.date': 'has a date',
  'mark.number': 'has a number',
  'mark.numbers': 'has several numbers',
  'mark.quotation': 'has a quotation',
  'mark.address': 'has a web address',
  'mark.question': 'asks',
  'mark.full-stop': 'ends as a sentence',

  'form.words': 'has {0} words or more',
  'form.characters': 'has {0} characters or more',
  'form.spans': 'has {0} code spans or more',
  'form.mention': 'names a {0}',
  'form.foreign': 'is in another language',
  'form.foreign-decision': 'is in another language among decisions',

  'place.bullet': 'is a bullet',
  'place.genre': 'is in {0}',
  'place.section': 'is under a heading of kind {0}',
  'place.paragraph': 'is a paragraph',
  'place.item': 'is an item',
  'place.nested-item': 'is a nested item',
  'place.trait': 'is in a note that is {0}',
  'place.shape': 'has the shape {0}',
  'place.label': 'has a label',
  'place.label-kind': 'has a label of kind {0}',
  'place.index': 'is a line of an index',

  'word.first': 'opens with "{0}"',
  'word.text': 'says "{0}"',
  'word.label': 'has a label with "{0}"',
  'word.parent': 'is under a parent with "{0}"',
  'word.heading': 'is under a heading with "{0}"',
  'word.outer-heading': 'is far under a heading with "{0}"',
  'word.file': 'is in a file with "{0}"',

  'line.label': 'takes its label from the {0}',
  'line.label-characters': 'has a label of {0} characters or more',
  'line.label-past': 'has a label in the past tense',
  'line.mark': 'has a mark of kind {0}',
  'line.plain-rule': 'is a plain rule about named code',
  'line.characters': 'has {0} characters or more after its label',
  'line.sentences': 'has {0} sentences or more',

  'told.sentence': 'a sentence of a context file has {0}% of its words',
  'told.paragraph': 'a paragraph of a context file has {0}% of its words',
  'told.readme': 'the README has {0}% of its words',
  'told.spans': 'context files have {0}% of its code spans',
  'told.new-code': 'has code that no context file has',
  'told.size': 'context files hold {0} KB or more',

  'checkout.own-code': 'names code of the repository',
  'checkout.held': 'names {0} or more things that the repository has',
  'checkout.lacked': 'names a {0} that the repository lacks',
  'checkout.mostly-lacked': 'names more that the repository lacks than that it has',
  'checkout.rare-words': 'has {0} or more rare words that the repository lacks',
  'checkout.technology': 'names a technology that the repository lacks',

  'company.alone': 'is alone in its {0}',
  'company.size': 'has {1} or more others in its {0}',
  'company.odds': 'the rest of its {0} averages log-odds of {1} or more',
  'company.told': 'context files have {1}% of the rest of its {0}',
  'company.gone': '{1}% of the rest of its {0} names what is gone',

  'echo.count': 'is echoed {0} or more times',
  'echo.likelier': 'follows {0} or more likelier ones in its section',
  'echo.sibling': 'has a likelier one under the same lead-in',
  'echo.covered': 'a likelier statement has {0}% of its words',
  'echo.changed': 'a later statement on its subject tells of a change',
}

/** What a feature measures. */
export type FeatureId = keyof typeof DESCRIPTIONS

/** Every feature's id. */
export const FEATURE_IDS: ReadonlyArray<string> = Object.keys(DESCRIPTIONS)

/** A feature as the weights know it: `cue.cause`, or with its values `company.size=note,3`. */
export const feature = (id: FeatureId, ...values: ReadonlyArray<string | number>): string =>
  values.length > 0 ? `${id}=${values.join(',')}` : id

/** A feature for each of some steps that a count reaches. The step is its last value. */
export const reaching = (
  count: number,
  steps: ReadonlyArray<number>,
  id: FeatureId,
  ...values: ReadonlyArray<string>
): Array<string> => steps.filter((step) => count >= step).map((step) => feature(id, ...values, step))

/** Stands before a feature of a summary, which has weights of its own. */
export const IN_SUMMARY = 'summary/'
/** Stands before a cue that is in a statement's label. */
export const IN_LABEL = 'label/'

/** Whether a feature is a word of the text. There are thousands of those, and each tells little. */
export const isWordFeature = (key: string): boolean => key.startsWith('word.')

/** The id of a feature as the weights know it. */
export const idOfFeature = (key: string): string => key.replace(/^\w+\/|=.*/g, '')

/** A feature in the words that `explain` prints. */
export const describeFeature = (key: string): string => {
  const values = key.slice(key.indexOf('=') + 1).split(',')
  const words = DESCRIPTIONS[idOfFeature(key) as FeatureId].replace(/\{(\d)\}/g, (_, at) => values[at] ?? '')
  return key.startsWith(IN_LABEL) ? `has a label that ${words}` : words
}
