xtst_dep = dependency('xtst', required: false)
if not xtst_dep.found()
  subdir_done()
endif

window_support = static_library('swoop-test-window',
  '../support/swoop-test-bus.c',
  '../support/swoop-test-canvas.c',
  '../support/swoop-test-dialogs.c',
  '../support/swoop-test-input.c',
  '../support/swoop-test-panels.c',
  '../support/swoop-test-pixels.c',
  '../support/swoop-test-timeline.c',
  '../support/swoop-test-toasts.c',
  '../support/swoop-test-tour.c',
  '../support/swoop-test-window.c',
  dependencies: widgets_headers,
)
window_support_dep = declare_dependency(
  link_whole: window_support,
  link_args: '-Wl,--wrap=adw_toast_overlay_add_toast',
  dependencies: [support_dep, app_dep, dependency('x11'), xtst_dep],
)
configure_file(input: uninstalled_in, output: '@BASENAME@', configuration: uninstalled)

# GTK's file chooser and menus leak, with no symbols to tell their leaks from ours.
window_env = test_env + {'ASAN_OPTIONS': 'detect_leaks=0'}

foreach name : [
  'acting',
  'actor-handles',
  'adding-runtimes',
  'arcs',
  'connecting',
  'crowd',
  'dodging',
  'emitters',
  'examples',
  'exporting',
  'files',
  'grouping',
  'help',
  'importing',
  'inspector',
  'keyboard',
  'level-building',
  'level-canvas',
  'list',
  'mixed',
  'move-blocks',
  'names',
  'naming',
  'nodes',
  'other-theme',
  'path-tools',
  'performing',
  'playing',
  'relating',
  'safety',
  'selecting',
  'several',
  'spaces',
  'sprites',
  'staging',
  'starting',
  'steering',
  'time',
  'timeline-acting',
  'timeline-graph',
  'timeline-keys',
  'timeline-markers',
  'timeline-transport',
  'timeline-tree',
  'transforming',
  'view',
  'wayland',
  'welcome',
  'wording',
]
  if name in left_out
    continue
  endif
  test(name, name == 'wayland' ? with_wayland : with_display,
    args: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: window_support_dep),
    depends: [swoop, compiled_schemas, play_example], env: window_env, protocol: 'tap', suite: 'window', timeout: 900)
endforeach
