/** A function of a short text that keeps its answers. Past `limit` it starts afresh, so that a server does not grow. */
export const memoised = <A extends object | string | boolean | null>(
  limit: number,
  compute: (text: string) => A,
): ((text: string) => A) => {
  const answers = new Map<string, A>()
  return (text) => {
    const known = answers.get(text)
    if (known !== undefined) return known
    if (answers.size > limit) answers.clear()
    const answer = compute(text)
    answers.set(text, answer)
    return answer
  }
}
