# The exact evaluator cannot see the model's headers. It is optimised in every build, being slow by design.
exact_lib = static_library('exact',
  'exact/exact-actor.c', 'exact/exact-ease.c', 'exact/exact-path.c', 'exact/exact-series.c', 'exact/exact-turning.c',
  dependencies: [dependency('glib-2.0', include_type: 'system'), dependency('jansson', include_type: 'system')],
  override_options: ['optimization=2'],
)
model_test_lib = static_library('swoop-test-model', 'swoop-test-accuracy.c', 'swoop-test-motion.c', 'swoop-test-turning.c',
  dependencies: support_dep,
  link_with: exact_lib,
)

foreach name : [
  'accuracy', 'cli', 'document', 'events', 'formats', 'limits', 'project', 'random', 'runtime', 'saving', 'targets', 'timing', 'turning', 'waves',
]
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep, link_with: model_test_lib),
    env: test_env, depends: [swoop_cli, play_example], protocol: 'tap', suite: 'model', timeout: 300)
endforeach
