run_target('bench-particles', command: [find_program('env'), 'node', files('run.js')],
  env: {'SWOOP_CLI': swoop_cli.full_path(), 'NODE_PATH': meson.project_source_root() / 'build/npm/node_modules'},
  depends: swoop_cli)
