# Every test program prints TAP, so that the runner can count its cases.
test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'SWOOP_CLI': swoop_cli.full_path(),
  'SWOOP_PLAY': play_example.full_path(),
}

support_dep = declare_dependency(
  link_with: static_library('swoop-test-support', 'support/swoop-test-art.c', 'support/swoop-test-crowd.c',
    'support/swoop-test-faults.c', 'support/swoop-test-scenes.c', dependencies: model_dep),
  include_directories: 'support',
  dependencies: model_dep,
)

subdir('fuzz')
subdir('model')
subdir('art')
subdir('edits')
subdir('backdrop')
subdir('import')
subdir('keying')
subdir('exports')
subdir('stage')
subdir('window')
subdir('project')
subdir('bench')
subdir('hosts')
