model_sources += files(
  'swoop-art-watch.c',
  'swoop-autosave.c',
  'swoop-document.c',
  'swoop-export-queue.c',
  'swoop-history.c',
  'swoop-loading.c',
  'swoop-pacer.c',
  'swoop-place-keeping.c',
  'swoop-playback.c',
  'swoop-project-name.c',
  'swoop-recovery-copy.c',
  'swoop-scene-delta.c',
)
