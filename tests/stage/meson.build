foreach name : ['large', 'pacing', 'shots']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, interning_dep]),
    env: test_env, protocol: 'tap', suite: 'model')
endforeach
