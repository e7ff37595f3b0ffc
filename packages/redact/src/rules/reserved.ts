// Names and addresses that are set aside for documentation, and so are nobody's.

/**
 * RFC 2606. Its `.test` is not here: people run real development set-ups, with real accounts, under that name.
 */
const EXAMPLE_DOMAIN = /(?:^|[.@]|%40)example\.(?:com|net|org)$|\.(?:example|invalid|localhost)$/i
/** RFC 5737 for IPv4, and RFC 3849 for IPv6. */
const EXAMPLE_NETWORK = /^(?:192\.0\.2\.|198\.51\.100\.|203\.0\.113\.|2001:0?db8:)/i

/** Whether an e-mail address, a host or an IP address is reserved for examples. */
export const isReservedForExamples = (address: string): boolean =>
  EXAMPLE_DOMAIN.test(address) || EXAMPLE_NETWORK.test(address)
