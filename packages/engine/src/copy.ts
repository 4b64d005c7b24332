/** A deep copy of plain data. The engine is compiled without a host's types, so it cannot name `structuredClone`. */
export function copyOf<Data>(data: Data): Data {
  return (globalThis as unknown as { structuredClone(value: Data): Data }).structuredClone(data);
}
