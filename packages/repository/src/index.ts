export { readCheckout } from './checkout.ts'
export * from './deprecated.ts'
export { locateRepository, type Repository } from './locate.ts'
export { detectNames } from './names.ts'
