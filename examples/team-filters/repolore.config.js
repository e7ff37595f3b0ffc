/** Tickets expire, and an agent cannot open them. One at the end of a fact is cut; a fact that needs one is dropped. */
export const noTickets = {
  name: 'no-tickets',
  run: ({ text }) => {
    const shorter = text.replace(/ \((?:see )?OPS-\d+\)/g, '')
    if (/\bOPS-\d+/.test(shorter)) return { action: 'drop', reason: 'names a ticket' }
    return shorter === text ? undefined : { action: 'rewrite', text: shorter }
  },
}

/** Asks the reviewer to look twice at anything about billing, in repositories that have such a folder. */
export const billingCare = {
  name: 'billing-care',
  run: ({ text }, { checkout }) =>
    /invoice|refund/i.test(text) && checkout.findPath('billing').length > 0
      ? { action: 'flag', reason: 'ask the billing team' }
      : undefined,
}

export default { aliases: ['ledger'], budget: { factsPerSection: 8 }, filters: [noTickets, billingCare] }
