model_sources += files(
  'swoop-bend.c',
  'swoop-cubic-fit.c',
  'swoop-cubic.c',
  'swoop-inverse-length.c',
  'swoop-outline.c',
  'swoop-space.c',
  'swoop-stroke.c',
)
