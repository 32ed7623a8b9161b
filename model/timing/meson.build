model_sources += files(
  'swoop-runs.c',
  'swoop-stops.c',
  'swoop-trip.c',
)
