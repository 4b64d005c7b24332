export * from './boards.ts';
export * from './fields.ts';
export * from './games.ts';
export * from './players.ts';
export * from './problem.ts';
export * from './replay-file.ts';
export * from './runs.ts';
