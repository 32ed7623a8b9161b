model_sources += files(
  'swoop-art-watch.c',
  'swoop-document.c',
  'swoop-history.c',
  'swoop-pacer.c',
  'swoop-playback.c',
  'swoop-preview.c',
  'swoop-selection.c',
)
