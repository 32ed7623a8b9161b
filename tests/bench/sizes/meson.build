sizes_native = executable('sizes-native', 'native.c', dependencies: support_dep, build_by_default: false)
run_target('bench-sizes', command: [sizes_native, meson.project_source_root()])
