# Programs for node:test, which load exports and runtimes in real engines and browsers. `./dev test` counts
# their top-level test() calls, so they use neither describe() nor subtests. ../needs lists each one's tools.

# The other runtimes are compared with the C one through this.
conformance_driver = executable('conformance-driver',
  'conformance/answers.c', 'conformance/driver.c', 'conformance/telling.c', dependencies: model_dep)

rlottie_dep = dependency('rlottie', required: false, include_type: 'system')
rlottie_probe = []
if rlottie_dep.found()
  rlottie_probe = executable('rlottie-probe', 'animations/rlottie-probe.c', dependencies: rlottie_dep)
endif

# Its test builds them by itself. This is for the compiler's warnings and clang-tidy.
sdl2_dep = dependency('SDL2_image', required: false, disabler: true, include_type: 'system')
executable('sdl2-demo', '../../demos/sdl2/game.c', '../../demos/sdl2/main.c', dependencies: [runtime_dep, sdl2_dep])
executable('sdl2-scripted', 'demos/scripted.c', '../../demos/sdl2/game.c', dependencies: [runtime_dep, sdl2_dep])

# `installing` builds a clone. Set up as this build is, it finds its objects in ccache; otherwise -O0 is quickest.
clone_options = ['--buildtype=plain']
if cc.cmd_array()[0].endswith('ccache')
  clone_options = ['-Dc_args=' + ' '.join(get_option('c_args'))]
  foreach option : ['debug', 'optimization', 'werror']
    clone_options += '-D@0@=@1@'.format(option, get_option(option))
  endforeach
endif

# programs: what the test runs besides swoop-cli, by the variable that holds the path
# depends:  what else must be built first
# args:     for the test itself
# display:  whether it runs on an X display
# priority: a long test starts early
host_tests = {
  'animations': {'programs': {'SWOOP_RLOTTIE': rlottie_probe}},
  'conformance': {'programs': {'SWOOP_DRIVER': conformance_driver}},
  'csharp': {},
  'csv': {},
  'demos': {'display': true},
  'godot': {'display': true},
  'godot-editor': {'display': true},
  'godot-gltf': {},
  'godot-repeats': {},
  'godot-scenes': {},
  'imported': {},
  'installing': {'args': clone_options, 'depends': swoop, 'priority': 1},
  'lua': {'display': true},
  'manual': {},
  'path-formats': {},
  'phaser': {},
  'runtimes': {'display': true},
  'snippets': {},
  'sprite-files': {'display': true},
  'translations': {'depends': translations},
}

env_program = find_program('env')
foreach name, row : host_tests
  if name in left_out
    continue
  endif
  env = test_env + {'NODE_PATH': meson.project_source_root() / 'build/npm/node_modules'}
  depends = [swoop_cli, row.get('depends', [])]
  foreach variable, program : row.get('programs', {})
    env += {variable: program.full_path()}
    depends += program
  endforeach
  test(name, row.get('display', false) ? with_display : env_program,
    args: ['node', '--test-reporter=tap', files('test-@0@.js'.format(name)), row.get('args', [])],
    env: env, depends: depends, priority: row.get('priority', 0), protocol: 'tap', suite: 'hosts', timeout: 1800)
endforeach
