model_sources += files(
  'swoop-pauses.c',
  'swoop-runs.c',
  'swoop-stops.c',
  'swoop-trip.c',
)
