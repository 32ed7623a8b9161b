widgets_sources += files('swoop-canvas.c')
