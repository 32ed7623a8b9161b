model_sources += files(
  'swoop-baker.c',
  'swoop-cels.c',
  'swoop-keyframes.c',
  'swoop-staging.c',
)
