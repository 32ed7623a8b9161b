# The exact evaluator cannot see the model's headers. It is optimised in every build, being slow by design.
exact_library = static_library('exact',
  'exact/exact-actor.c',
  'exact/exact-ease.c',
  'exact/exact-follow.c',
  'exact/exact-legs.c',
  'exact/exact-order.c',
  'exact/exact-pace.c',
  'exact/exact-path.c',
  'exact/exact-ramps.c',
  'exact/exact-scene.c',
  'exact/exact-series.c',
  'exact/exact-stage.c',
  'exact/exact-turning.c',
  dependencies: [dependency('glib-2.0', include_type: 'system'), dependency('jansson', include_type: 'system')],
  override_options: ['optimization=2'],
)

support_library = static_library('swoop-test-support',
  'swoop-test-accuracy.c',
  'swoop-test-art.c',
  'swoop-test-crowd.c',
  'swoop-test-edits.c',
  'swoop-test-faults.c',
  'swoop-test-keys.c',
  'swoop-test-level.c',
  'swoop-test-look.c',
  'swoop-test-motion.c',
  'swoop-test-relations.c',
  'swoop-test-scenes.c',
  'swoop-test-tree.c',
  'swoop-test-turning.c',
  dependencies: model_dep,
)
support_dep = declare_dependency(link_with: [support_library, exact_library], dependencies: model_dep)

with_display = find_program('with-display')
with_wayland = find_program('with-wayland')
