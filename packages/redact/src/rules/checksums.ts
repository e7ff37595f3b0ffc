/** Whether digits pass the Luhn check of payment cards. */
export const passesLuhn = (value: string): boolean => {
  const digits = [...value.replace(/\D/g, '')].reverse().map(Number)
  const sum = digits.reduce((total, digit, at) => total + (at % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)), 0)
  return sum % 10 === 0
}

/** Whether an IBAN passes its modulo 97 check. */
export const passesMod97 = (value: string): boolean => {
  const compact = value.replaceAll(' ', '')
  const rotated = [...(compact.slice(4) + compact.slice(0, 4))]
  return rotated.reduce((rest, character) => Number(`${rest}${Number.parseInt(character, 36)}`) % 97, 0) === 1
}
