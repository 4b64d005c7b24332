import { prepare } from './lib/checkout.js';

await prepare();
