test('import',
  executable('test-import',
    'import-checks.c', 'test-engines.c', 'test-gamemaker.c', 'test-godot.c', 'test-import.c', 'test-ldtk.c',
    'test-limits.c', 'test-links.c', 'test-svg.c', 'test-tables.c',
    dependencies: [support_dep, interning_dep]),
  env: test_env, depends: swoop_cli, protocol: 'tap', suite: 'import', timeout: 300)

test('import-tiled',
  executable('test-import-tiled', 'import-checks.c', 'test-tiled.c',
    dependencies: support_dep),
  env: test_env, protocol: 'tap', suite: 'import', timeout: 300)
