import { expect, test } from 'vitest';
import api from '../apps/api/package.json';
import root from '../package.json';

test("the package depends on exactly the server's libraries, since only the workspaces are bundled", () => {
  const libraries = Object.entries(api.dependencies).filter(([name]) => !name.startsWith('@out-of-order/'));
  expect(root.dependencies).toEqual(Object.fromEntries(libraries));
});
