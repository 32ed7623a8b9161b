# `./dev bench NAME` runs the target bench-NAME in an optimised build. A benchmark's programs have
# `build_by_default: false`, and it prints Markdown tables for docs/performance.md.
if is_variable('window_support')
  subdir('editor')
endif
subdir('godot')
subdir('level')
subdir('particles')
subdir('sampling')
subdir('sizes')
