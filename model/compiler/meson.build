model_sources += files(
  'swoop-compiler.c',
  'swoop-copies.c',
  'swoop-curve.c',
  'swoop-facing.c',
  'swoop-pack.c',
  'swoop-pausing.c',
  'swoop-peel.c',
  'swoop-pieces.c',
  'swoop-seams.c',
  'swoop-travel.c',
  'swoop-turn-rate.c',
  'swoop-wiggle.c',
)
