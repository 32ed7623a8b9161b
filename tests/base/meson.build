foreach name : ['clock', 'number-text']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: model_dep),
    env: test_env, protocol: 'tap', suite: 'base', timeout: 300)
endforeach
