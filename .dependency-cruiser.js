// A folder imports only those above it in its column. docs/architecture.md has the table.

const SHARED = ['engine', 'words', 'input', 'explain', 'replay'];
const SUBJECTS = ['simulate', 'check', 'code', 'practice'];
const CORE = [...SHARED, 'processing', ...SUBJECTS, 'marking'];
const NODE = ['node', 'index', 'cli'];
const PAGE = ['page', 'components', 'table', 'views', 'shell', 'App', 'main'];

const within = (folders) => `^src/(${folders.join('|')})[/.]`;

const mayImport = (folder, others) => ({
  name: `imports-of-${folder}`,
  severity: 'error',
  from: { path: within([folder]) },
  to: { path: '^src/', pathNot: within([folder, ...others]) },
});

const column = (folders, above) =>
  folders.map((folder, place) => mayImport(folder, [...above, ...folders.slice(0, place)]));

export default {
  forbidden: [
    ...column(SHARED, []),
    mayImport('processing', []),
    ...SUBJECTS.map((subject) => mayImport(subject, [...SHARED, 'processing'])),
    mayImport('marking', CORE),
    ...column(NODE, CORE),
    ...column(PAGE, CORE),
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'engine-stands-alone',
      severity: 'error',
      from: { path: '^src/engine/' },
      to: { pathNot: '^src/' },
    },
    {
      name: 'no-node-in-the-page',
      severity: 'error',
      from: { path: within([...CORE, ...PAGE]), pathNot: 'Plugin\\.ts$' },
      to: { dependencyTypes: ['core'] },
    },
  ],
  // Imports of types count too.
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
