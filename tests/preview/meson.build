foreach name : ['actor-space', 'details', 'instances', 'large', 'motion-store', 'moved-paths', 'one-motion', 'particle-pictures']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, interning_dep]),
    env: test_env, protocol: 'tap', suite: 'preview', timeout: 300)
endforeach
