widgets_sources += files('swoop-inspector.c')
