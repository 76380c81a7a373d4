#!/usr/bin/env node
// An old Node cannot even parse the rest, so this file keeps to old syntax.

const OLDEST = 20;

if (parseInt(process.versions.node, 10) >= OLDEST) void import('./program');
else {
  console.error(
    `war-table: this is Node.js ${process.versions.node}, and War Table needs 20.19, 22.13, or 24 or later. Get one from nodejs.org.`,
  );
  process.exitCode = 2;
}
