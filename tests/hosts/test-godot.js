// The add-on in a running Godot 4 game, with the plug-in off. Each test_ function of godot/*.gd runs in a Godot of its own.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { writeMotions } from './godot/motions.js';
import { buildNative, copyAddon, writeScene } from './support/godot-addon.js';
import { exportGame, importProject, makeProject, onDisplay, runGodot4 } from './support/godot4.js';
import { root, run, scratch } from './support/swoop.js';

const folder = makeProject(`[application]
run/main_scene="res://exported.tscn"
[display]
window/size/viewport_width=320
window/size/viewport_height=40`);
copyAddon(folder);
writeMotions(folder);
// A game's own classes must not get in the add-on's way.
for (const name of ['Player', 'Actor', 'Event', 'Pose', 'Anchor', 'Motion', 'Stage', 'Platform', 'Puppet', 'Data']) {
  fs.writeFileSync(path.join(folder, `${name}.gd`), `class_name ${name}\nextends Node\n`);
}
fs.cpSync(path.join(root, 'tests/hosts/godot'), path.join(folder, 'cases'), { recursive: true });
writeScene(path.join(folder, 'exported.tscn'), 'cases/exported.gd');
const native = buildNative(folder, ['linux', 'windows']);
importProject(folder);

const expectedErrors = {
  test_it_plays_emits_and_follows_a_json_file: [/live.json: This is not a Swoop motion/],
  test_it_says_what_is_missing_and_recovers: [/: (The motion has no actor|The actor .* has no copy|The file .* cannot be read|Its parent must)/],
  test_a_follower_plays_called_moves_and_a_live_node: [/: The actor "Boss" has no move named "Fly"/],
  test_a_group_that_is_missing_is_named: [/: The motion has no group/],
  test_a_scene_whose_root_cannot_move_is_refused: [/: The root of the scene/],
};

for (const suite of ['loading', 'follower', 'platforms', 'stage', 'crowd', 'telling', 'pixels']) {
  for (const [name] of fs.readFileSync(path.join(folder, `cases/${suite}.gd`), 'utf8').matchAll(/(?<=^func )test_\w+/gm)) {
    test(`${suite}: ${name.slice(5).replaceAll('_s_', "'s ").replaceAll('_', ' ')}`, () => {
      const options = { expected: expectedErrors[name], display: suite === 'pixels' ? onDisplay : undefined };
      const { stdout } = runGodot4(folder, ['--fixed-fps', '60', '--script', `cases/${suite}.gd`, '--', name], options);
      assert.match(stdout, /^checks [1-9]/m);
    });
  }
}

test('an exported game plays with the filters that the manual gives', () => {
  const play = (options) => runGodot4(scratch(), [], { program: exportGame(folder, options) }).stdout.match(/^at .*/gm);
  const expected = ['at 100 130', 'at 100 130'];
  assert.deepEqual(play({ include: '*.swoopm' }), expected);
  assert.deepEqual(play({ include: '*.swoopm, addons/swoop/*, cast.json', scenes: ['res://exported.tscn'] }), expected);
});

test('the library for Windows has its entry point, and needs only what Windows has', () => {
  const listing = run('x86_64-w64-mingw32-objdump', ['-p', path.join(native, 'swoop.windows.x86_64.dll')]).stdout;
  assert.match(listing, /file format pei-x86-64/);
  assert.match(listing, /\] swoop_native_init$/m);
  for (const [, library] of listing.matchAll(/DLL Name: (.*)/g)) assert.match(library, /^(KERNEL32|msvcrt|api-ms-win-crt-.*)\.dll$/);
});
