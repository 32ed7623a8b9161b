model_sources += files(
  'swoop-actor-space.c',
  'swoop-backdrop-painter.c',
  'swoop-camera-choice.c',
  'swoop-compilation.c',
  'swoop-compile-order.c',
  'swoop-draw-list.c',
  'swoop-look-painter.c',
  'swoop-motion-store.c',
  'swoop-painter.c',
  'swoop-preview.c',
  'swoop-shot.c',
  'swoop-stage-painter.c',
)
