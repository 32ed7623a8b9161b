model_sources += files(
  'swoop-pauses.c',
  'swoop-runs.c',
  'swoop-stops.c',
  'swoop-tied-pan.c',
  'swoop-trip.c',
)
