import { expect, test } from 'vitest';
import api from '../apps/api/package.json';
import { NODE_RANGE } from '../apps/api/src/node-range.js';
import prisma from '../node_modules/@prisma/client/package.json';
import root from '../package.json';

test("the package depends on exactly the server's libraries, since only the workspaces are bundled", () => {
  const libraries = Object.entries(api.dependencies).filter(([name]) => !name.startsWith('@out-of-order/'));
  expect(root.dependencies).toEqual(Object.fromEntries(libraries));
});

test("the versions of Node that are promised, and checked at start, are Prisma's", () => {
  expect([root.engines.node, NODE_RANGE]).toEqual([prisma.engines.node, prisma.engines.node]);
});
