import { cpus } from 'node:os';
import { measureClient } from './client.ts';
import { printChecks } from './report.ts';
import { measureVerification } from './verification.ts';

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
printChecks([...measureVerification(), ...(await measureClient())]);
