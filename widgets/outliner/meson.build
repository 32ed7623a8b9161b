widgets_sources += files('swoop-outliner.c')
