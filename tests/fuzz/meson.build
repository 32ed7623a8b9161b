if get_option('fuzz')
  executable('fuzz', 'fuzz-main.c', 'fuzz-targets.c', dependencies: model_dep, link_args: '-fsanitize=fuzzer')
else
  test('mutations',
    executable('test-mutations', 'test-mutations.c', 'fuzz-targets.c', dependencies: model_dep),
    env: test_env, protocol: 'tap', suite: 'model', timeout: 300)
endif
