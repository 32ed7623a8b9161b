foreach name : ['document', 'opening', 'pacing', 'saving']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env, protocol: 'tap', suite: 'document', timeout: 300)
endforeach
