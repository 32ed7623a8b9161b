app_sources += files(
  'swoop-command-chooser.c',
  'swoop-command-list.c',
  'swoop-manual-page.c',
  'swoop-manual-search.c',
  'swoop-manual-window.c',
)
