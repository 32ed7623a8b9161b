model_sources += files(
  'swoop-budget.c',
  'swoop-firings.c',
  'swoop-pauses.c',
  'swoop-runs.c',
  'swoop-slots.c',
  'swoop-stops.c',
  'swoop-tie-pan.c',
  'swoop-trip-builder.c',
  'swoop-trip-ends.c',
  'swoop-trip.c',
  'swoop-way-back.c',
)
