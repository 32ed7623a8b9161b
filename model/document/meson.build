model_sources += files(
  'swoop-document.c',
  'swoop-history.c',
  'swoop-playback.c',
  'swoop-preview.c',
  'swoop-selection.c',
)
