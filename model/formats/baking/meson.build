model_sources += files(
  'swoop-baker.c',
  'swoop-breaks.c',
  'swoop-cels.c',
  'swoop-keyframes.c',
  'swoop-staging.c',
  'swoop-steps.c',
)
