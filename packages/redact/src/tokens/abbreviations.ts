/** Short words and abbreviations that are common inside names in code. One belongs here if no spelling test can know it. */
export const ABBREVIATIONS: ReadonlySet<string> = new Set(
  `
  as at by db id if in io is js of on or to ui up
  abi aes amd api arg args arm ascii auth avx aws bg blake btn cbc cfg chacha cli cmd conv cpp cpu crc css csv ctr ctx
  cuda curve dev dir dns dsa dto ecdh ecdhe ecdsa env esp fmt func gcc gcm gif gnu gpt gpu grpc gui hkdf hmac html http
  https idx img impl init int ios ipv iso jdk jpeg jpg json jsx jvm jwt lib llm llvm max mgf mgr min msg msvc musl nav nist npm num
  oaep oauth obj pbkdf pdf php pkcs pkg png poly ptr repo rfc rgb rgba rpc rsa sdk secp sha sql src ssh ssl std stm str
  svc svg sync tcp tls tmp tsx txt udp uint uri url usb utc utf util utils uuid vec wasm webgl xml yaml yml
  `
    .trim()
    .split(/\s+/),
)
