model_sources += files(
  'swoop-compiler.c',
  'swoop-curve.c',
  'swoop-pack.c',
  'swoop-travel.c',
)
