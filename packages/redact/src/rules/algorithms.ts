// Names of algorithms. They follow words such as "key" and "password" and mix letters with digits, as secrets do.

/** Ciphers, hashes, curves, modes and the words that join them. A name comes before any that is its own start. */
const TERMS = `
  aes argon2id argon2i argon2d argon2 bcrypt blake2b blake2s blake3 blowfish brainpool camellia cbc ccm cfb xchacha chacha
  ctr curve des dhe dsa ecb ecdhe ecdh ecdsa eddsa gcm hkdf hmac keccak kyber md5 mgf1 ml-dsa ml-kem nistp nist oaep
  padding pbkdf2 pkcs poly prime pss ripemd rsaes rsassa rsa xsalsa salsa scram scrypt secp sha siv sntrup ssh tls xts
  with and base utf oauth bits bit kw ec ed es hs ps rs sk no r1 k1 v1 a p x
`

/** The sizes and numbers that those names carry. Any other number makes a password of the name. */
const NUMBERS =
  '25519 4096 3072 2048 1305 1024 768 761 521 512 509 448 384 256 224 192 160 128 64 32 20 16 12 8 7 5 3 2 1'

const PART = new RegExp(`${TERMS} ${NUMBERS} [-_/+.]`.trim().split(/\s+/).join('|'), 'giy')

/** Whether a value names an algorithm, as `aes-256-gcm`, `ECDSA_P256_SHA256` and `argon2id` do. */
export const isAlgorithm = (value: string): boolean =>
  value.length <= 60 && /^[A-Za-z]/.test(value) && /[A-Za-z]{2}|^x25519$/i.test(value) && value.replace(PART, '') === ''
