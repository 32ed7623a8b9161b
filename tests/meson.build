# Every test program prints TAP, so that the runner can count its cases.
test_env = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'SWOOP_CLI': swoop_cli.full_path(),
  'SWOOP_PLAY': play_example.full_path(),
}

# A test that lacks a tool is not built. A stand-in takes its name, and says what it needs.
needs = find_program('needs')
left_out = []
left_out_by_suite = {}
foreach line : run_command(needs, 'missing', check: true).stdout().split('\n')
  words = line.split(':')[0].split()
  if words.length() > 0
    suite = words[0]
    name = words[1]
    tools = line.split(':')[1].strip()
    left_out += name
    left_out_by_suite += {suite: left_out_by_suite.get(suite, []) + name}
    test(name, needs, args: ['excuse', tools], protocol: 'tap', suite: suite)
  endif
endforeach
summary(left_out_by_suite, list_sep: ' ', section: 'Tests left out for lack of a tool (./dev test installs them)')

subdir('support')
subdir('fuzz')
subdir('runtime')
subdir('base')
subdir('text')
subdir('scene')
subdir('image')
subdir('tiled')
subdir('art')
subdir('timing')
subdir('compiler')
subdir('preview')
subdir('keying')
subdir('edits')
subdir('export')
subdir('exporters')
subdir('project')
subdir('import')
subdir('document')
subdir('cli')
subdir('window')
subdir('monkey')
subdir('packaging')
subdir('lint')
subdir('bench')
subdir('hosts')
