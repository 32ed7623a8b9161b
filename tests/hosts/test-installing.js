// Swoop as a stranger gets it: cloned, built and installed into a prefix, and packed as a .deb. The arguments are for `meson setup`.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { before, test } from 'node:test';
import { root, run, scratch } from './support/swoop.js';

const id = 'io.github.swoop_editor.Swoop';
const folder = scratch(), prefix = path.join(folder, 'prefix'), unpacked = path.join(folder, 'unpacked');
const share = (...names) => path.join(prefix, 'share', ...names);
const cli = path.join(prefix, 'bin/swoop-cli');
let control;

before(() => {
  // The clone is of the files as they are now, whether or not they have been committed.
  const repository = path.join(folder, 'swoop.git'), clone = path.join(folder, 'clone'), build = path.join(clone, 'build/test');
  const git = (...args) => run('git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false',
    '--git-dir', repository, '--work-tree', root, ...args], { cwd: root });
  run('git', ['init', '--quiet', '--bare', repository]);
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Swoop');
  run('git', ['clone', '--quiet', repository, clone]);
  run('meson', ['setup', build, clone, '--prefix', prefix, '--libdir', 'lib', '-Dtests=false',
    '-Dimages_url=https://example.org', ...process.argv.slice(2)]);
  run('meson', ['install', '-C', build], { timeout: 1_500_000 });

  const deb = run(path.join(clone, 'packaging/build-deb'), [build]).stdout.trim();
  control = run('dpkg-deb', ['--field', deb]).stdout;
  run('dpkg-deb', ['--extract', deb, unpacked]);
  run('glib-compile-schemas', [path.join(unpacked, 'usr/share/glib-2.0/schemas')]); // dpkg's trigger would
  fs.rmSync(clone, { recursive: true });
});

/**
 * Opens the editor on its first example and deletes all, which marks the title only if there was something.
 * A search starts again when it fails: xdotool gives up, even with --sync, if any window closes while it looks.
 */
const useEditor = `
  find() { timeout 120 sh -c 'until xdotool search --onlyvisible --name "$0"; do sleep 0.1; done' "$1"; }
  "$0/bin/swoop" & editor=$!
  trap 'kill $editor' EXIT
  xdotool windowactivate --sync "$(find '^Untitled$')" key ctrl+a Delete
  find '^• Untitled$'
  kill $editor; wait
  "$0/bin/swoop" "$0/share/swoop/examples/wave.swoop" & editor=$!
  find '^wave$'`;

function opensAndExports(where) {
  const cwd = scratch(), program = path.join(where, 'bin/swoop-cli'), example = path.join(where, 'share/swoop/examples/wave.swoop');
  run(path.join(root, 'tests/support/with-display'), ['bash', '-ec', useEditor, where], { cwd });
  assert.equal(run(program, ['check', example], { cwd }).stderr, '');
  run(program, ['export', example, '-f', 'json', '-o', 'wave.json'], { cwd });
  assert.ok(JSON.parse(fs.readFileSync(path.join(cwd, 'wave.json'))).actors.some((actor) => actor.name === 'Raider'));
}

test('an install into a prefix opens and exports an example', () => opensAndExports(prefix));

test('the package opens and exports an example', () => {
  assert.match(control, /^Depends: .*libgtk-4-1.*libjansson4/m);
  opensAndExports(path.join(unpacked, 'usr'));
});

test('a C game builds against the runtime that pkg-config names', () => {
  const cwd = scratch(), example = share('swoop/examples/patrol.swoop');
  run('sh', ['-c', 'cc "$0" $(pkg-config --cflags --libs swoop-runtime) -o play', share('swoop/runtimes/c/examples/play.c')],
    { cwd, env: { PKG_CONFIG_PATH: path.join(prefix, 'lib/pkgconfig') } });
  run(cli, ['export', example, '-f', 'binary', '-o', 'patrol.swoopm'], { cwd });
  assert.match(run('./play', ['patrol.swoopm', '0'], { cwd }).stdout, /Guard\D+320(\.0+)?\D+112/);
});

test('the desktop files are valid, and name files that are there', () => {
  const metainfo = share('metainfo', `${id}.metainfo.xml`);
  const screenshots = [...fs.readFileSync(metainfo, 'utf8').matchAll(/<image>https:\/\/example\.org\/([^<]+)/g)]
    .map((match) => share('doc/swoop/images', match[1]));
  const icons = [`scalable/apps/${id}.svg`, `symbolic/apps/${id}-symbolic.svg`].map((name) => share('icons/hicolor', name));
  assert.equal(run('desktop-file-validate', [share('applications', `${id}.desktop`)]).stdout, '');
  run('appstreamcli', ['validate', '--no-net', metainfo]);
  run('glib-compile-schemas', ['--strict', '--dry-run', share('glib-2.0/schemas')]);
  run('update-mime-database', [share('mime')]);
  assert.match(fs.readFileSync(share('mime/globs'), 'utf8'), /^application\/x-swoop\+json:\*\.swoop$/m);
  assert.equal(screenshots.length, 2);
  for (const file of [...screenshots, ...icons]) assert.ok(fs.existsSync(file), file);
});

function complete(...words) {
  const script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _swoop_cli "$1"; echo "${COMPREPLY[@]}"';
  return run('bash', ['-c', script, share('bash-completion/completions/swoop-cli'), cli, ...words]).stdout.trim().split(' ');
}

test('the shell completes commands, formats and flags, and the manual page has them', () => {
  const page = run('groff', ['-man', '-ww', '-Tascii', '-P-cbou', share('man/man1/swoop-cli.1')]);
  assert.equal(page.stderr + run('groff', ['-man', '-ww', '-z', share('man/man1/swoop.1')]).stderr, '');
  assert.deepEqual(complete(''), ['info', 'check', 'sample', 'events', 'particles', 'export', 'connect', 'import']);
  assert.deepEqual(complete('export', '-f', 'god'), ['godot4', 'godot3']);
  assert.deepEqual(complete('sample', '--u'), ['--until']);
  for (const command of complete('')) {
    const general = run(cli, [command, '--help']).stdout.split('Formats and their options')[0];
    for (const word of [command, ...general.match(/--(?!help)[a-z-]+/g) ?? []]) assert.ok(page.stdout.includes(word), word);
  }
});

test('Flatpak reads the manifest, which builds each library that the GNOME runtime lacks', () => {
  const shown = run('flatpak-builder', ['--show-manifest', path.join(root, 'flatpak', `${id}.json`)],
    { cwd: folder, env: { HOME: folder } });
  const modules = JSON.parse(shown.stdout).modules.map((module) => module.name.replace(/^lib/, ''));
  const inRuntime = /^(adwaita|gtk|gdk|gio|gobject|glib|gmodule|graphene|pango|cairo|rsvg|webp|gif$|expat|zstd|z$|m$|c$)/;
  const needed = [...run('readelf', ['--dynamic', path.join(prefix, 'bin/swoop')]).stdout.matchAll(/NEEDED.*\[lib(.+?)\.so/g)];
  assert.ok(needed.length > 5);
  for (const [, library] of needed) assert.ok(inRuntime.test(library) || modules.includes(library), library);
});
