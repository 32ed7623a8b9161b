runtime_sources = files('swoop.c')
runtime_lib = static_library('swoop-runtime', runtime_sources,
  c_args: ['-Wpedantic', '-Wconversion', '-Wno-sign-conversion'],
  override_options: ['c_std=c99'],
  install: true,
)
install_headers('swoop.h')
import('pkgconfig').generate(runtime_lib, description: 'Plays the motions that Swoop exports', libraries: '-lm')
runtime_dep = declare_dependency(
  link_with: runtime_lib,
  include_directories: '.',
  dependencies: cc.find_library('m', required: false),
)

play_example = executable('play', 'examples/play.c',
  dependencies: runtime_dep,
  override_options: ['c_std=c99'],
)
