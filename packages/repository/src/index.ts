export { readCheckout } from './checkout.ts'
export { locateRepository, type Repository } from './locate.ts'
export { detectNames } from './names.ts'
