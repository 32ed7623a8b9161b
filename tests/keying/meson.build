foreach name : ['event-edits', 'item-retime', 'key-edits', 'paced-edits', 'placing', 'stretching', 'time-cut', 'time-cut-random', 'track-edits']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env, protocol: 'tap', suite: 'keying', timeout: 300)
endforeach
