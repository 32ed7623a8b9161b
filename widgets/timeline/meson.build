widgets_sources += files('swoop-timeline.c')
