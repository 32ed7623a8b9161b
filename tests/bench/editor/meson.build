editor_benchmarks = [
  executable('frames', 'frames.c', dependencies: window_support_dep, build_by_default: false),
  executable('opening', 'opening.c', dependencies: window_support_dep, build_by_default: false),
  executable('scaling', 'scaling.c', dependencies: support_dep, build_by_default: false),
  executable('first-frame', 'first-frame.c', dependencies: app_dep, build_by_default: false),
  executable('first-frame-empty', 'first-frame.c', c_args: '-DEMPTY_WINDOW', build_by_default: false,
    include_directories: root,
    dependencies: dependency('libadwaita-1', include_type: 'system')),
]
run_target('bench-editor', command: [with_display, files('run'), editor_benchmarks], depends: compiled_schemas)
configure_file(input: uninstalled_in, output: '@BASENAME@', configuration: uninstalled)
