app_sources += files(
  'swoop-dialogs.c',
  'swoop-quick-start.c',
  'swoop-settings.c',
  'swoop-styles.c',
  'swoop-window-actions.c',
  'swoop-workarounds.c',
)
