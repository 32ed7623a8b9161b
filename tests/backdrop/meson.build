backdrop_checks = static_library('swoop-test-maps', 'backdrop-checks.c', dependencies: support_dep)

foreach name, suite : {'backdrops': 'model', 'tmxrasterizer': 'hosts'}
  test(name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep,
      link_with: [backdrop_checks, model_test_lib]),
    env: test_env, depends: swoop_cli, protocol: 'tap', suite: suite, timeout: 300)
endforeach
