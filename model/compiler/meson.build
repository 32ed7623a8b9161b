model_sources += files(
  'swoop-compiler.c',
  'swoop-curve.c',
  'swoop-facing.c',
  'swoop-pack.c',
  'swoop-pausing.c',
  'swoop-pieces.c',
  'swoop-seams.c',
  'swoop-travel.c',
  'swoop-turn-rate.c',
)
