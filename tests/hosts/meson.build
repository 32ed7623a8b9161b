# Programs for node:test, which load exports and runtimes in real engines and browsers. `./dev test` counts
# their top-level test() calls, so they use neither describe() nor subtests. Node.js is looked for only when
# one runs, so that Swoop builds without it.
env_program = find_program('env')

rlottie_probe = executable('rlottie-probe', 'animations/rlottie-probe.c',
  dependencies: dependency('rlottie', include_type: 'system'),
)
test('animations', env_program, args: ['node', '--test-reporter=tap', files('test-animations.js')],
  env: test_env + {'SWOOP_RLOTTIE': rlottie_probe.full_path()}, depends: [swoop_cli, rlottie_probe],
  protocol: 'tap', suite: 'hosts', timeout: 600)

foreach name : [
  'csv',
  'godot-scenes',
  'imported',
  'manual',
  'path-formats',
  'translations',
]
  test(name, env_program, args: ['node', '--test-reporter=tap', files('test-@0@.js'.format(name))],
    env: test_env, depends: swoop_cli, protocol: 'tap', suite: 'hosts', timeout: 600)
endforeach

# The runtimes, which are compared with the C one through this driver.
conformance_driver = executable('conformance-driver', 'conformance/driver.c', dependencies: model_dep)

test('conformance', env_program, args: ['node', '--test-reporter=tap', files('test-conformance.js')],
  env: test_env + {'SWOOP_DRIVER': conformance_driver.full_path()},
  depends: [swoop_cli, conformance_driver], protocol: 'tap', suite: 'hosts', timeout: 600)

foreach name : ['runtimes', 'demos']
  test(name, find_program('../support/with-display'),
    args: ['node', '--test-reporter=tap', files('test-@0@.js'.format(name))],
    env: test_env, depends: swoop_cli, protocol: 'tap', suite: 'hosts', timeout: 600)
endforeach

# Its test builds it as the manual says to. This is for the compiler's warnings and clang-tidy.
sdl2_dep = dependency('sdl2', required: false, disabler: true, include_type: 'system')
executable('raid', '../../demos/sdl2/raid.c', dependencies: [runtime_dep, sdl2_dep])

# It builds all of Swoop again, so it goes first.
test('installing', env_program, args: ['node', '--test-reporter=tap', files('test-installing.js')],
  env: test_env, protocol: 'tap', suite: 'hosts', timeout: 1800, priority: 1)
