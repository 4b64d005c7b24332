export { prepare as setup } from '../lib/checkout.js';
