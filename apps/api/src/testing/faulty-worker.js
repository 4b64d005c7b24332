// The real worker, except that a run whose first input is 1 kills it, and one whose first is 2 never ends.
const real = await import(new URL('../../dist/verify-worker.js', import.meta.url).href);

export function verify(task) {
  if (task.inputs[0] === 1) process.exit(1);
  while (task.inputs[0] === 2);
  return real.verify(task);
}
