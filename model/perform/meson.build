model_sources += files(
  'swoop-take-edits.c',
  'swoop-take-shape.c',
  'swoop-take-timing.c',
  'swoop-take.c',
)
