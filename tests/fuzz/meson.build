interning_dep = declare_dependency(sources: files('interning.c'), link_args: '-Wl,--wrap=g_intern_string')
fuzz_sources = files('fuzz-game-folder.c', 'fuzz-targets.c')

if get_option('fuzz')
  executable('fuzz', 'fuzz-main.c', fuzz_sources, dependencies: [model_dep, interning_dep], link_args: '-fsanitize=fuzzer')
else
  test('mutations',
    executable('test-mutations', 'test-mutations.c', fuzz_sources, dependencies: [model_dep, interning_dep]),
    env: test_env, protocol: 'tap', suite: 'fuzz', timeout: 300)
endif
