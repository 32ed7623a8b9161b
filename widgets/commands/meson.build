widgets_sources += files(
  'swoop-adding-commands.c',
  'swoop-camera-commands.c',
  'swoop-clipboard.c',
  'swoop-edit-actions.c',
  'swoop-edit-commands.c',
  'swoop-group-commands.c',
  'swoop-group-menu.c',
  'swoop-importing.c',
  'swoop-item-navigation.c',
  'swoop-move-commands.c',
  'swoop-play-actions.c',
)
