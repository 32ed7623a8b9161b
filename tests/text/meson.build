foreach name : ['json-lists', 'typed-number']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: model_dep),
    env: test_env, protocol: 'tap', suite: 'text', timeout: 300)
endforeach
