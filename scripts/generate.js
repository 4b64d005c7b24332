import { runTool } from './lib/process.js';

await runTool('prisma', ['generate', '--schema', 'prisma/schema.prisma']);
