app_sources += files(
  'swoop-emitter-dialog.c',
  'swoop-pane-focus.c',
  'swoop-play-steering.c',
  'swoop-play-picture.c',
  'swoop-play-window.c',
  'swoop-preferences.c',
  'swoop-shortcuts-window.c',
  'swoop-shortcuts.c',
  'swoop-time-dialog.c',
  'swoop-welcome.c',
  'swoop-window-state.c',
  'swoop-window.c',
)
