foreach name : ['animation-files', 'baking']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep, link_with: model_test_lib),
    env: test_env, protocol: 'tap', suite: 'model', timeout: 300)
endforeach
