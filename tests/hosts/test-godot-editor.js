// From Swoop to a game: a new Godot project, the real editor, a running game, and exported ones.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { battle } from './godot/motions.js';
import { buildNative, writeScene } from './support/godot-addon.js';
import { exportGame, makeProject, onDisplay, runGodot4, startGodot4 } from './support/godot4.js';
import { assertNear, cli, events, exportProject, level, root, run, samples, scratch, writeProject } from './support/swoop.js';

const SHIELD = '5ac878', ARROW = '73ceff';

const game = makeProject(`[application]
run/main_scene="res://level.tscn"
[editor_plugins]
enabled=PackedStringArray("res://addons/user/plugin.cfg")
[rendering]
renderer/rendering_method="gl_compatibility"`);
const inGame = (name) => path.join(game, name);
const project = path.join(scratch(), 'raid.swoop');
const raid = JSON.parse(fs.readFileSync(path.join(root, 'tests/data/raid/raid.swoop')));
fs.writeFileSync(project, JSON.stringify(raid));

fs.mkdirSync(inGame('addons/user'), { recursive: true });
fs.writeFileSync(inGame('addons/user/plugin.cfg'), '[plugin]\nname="User"\ndescription=""\nauthor=""\nversion=""\nscript="user.gd"\n');
fs.copyFileSync(new URL('godot-editor/user.gd', import.meta.url), inGame('addons/user/user.gd'));
fs.copyFileSync(new URL('godot-editor/level.gd', import.meta.url), inGame('level.gd'));
writeScene(inGame('level.tscn'), 'level.gd');
for (const name of ['raider.tscn', 'shield.tscn']) fs.copyFileSync(path.join(root, 'tests/data/raid', name), inGame(name));

const raiderAt = (time, copy) => samples(project, ['--time', time, '--actor', 'Raider'])[copy];

function assertAt([x, y], pose, what) {
  assertNear(Math.hypot(x - pose.x, y - pose.y), 0, 0.001, what);
}

/** Gives `look(name)`, which returns what user.gd has stopped to say, and lets it go on. */
function watchEditor(editor) {
  let count = 0;
  return async (name, meanwhile = async () => {}) => {
    const said = await editor.next();
    if (process.env.SWOOP_SCREENSHOTS) run('import', ['-silent', '-window', 'root', path.join(process.env.SWOOP_SCREENSHOTS, `godot-${name}.png`)]);
    await meanwhile();
    fs.writeFileSync(inGame(`.seen-${++count}`), '');
    return said;
  };
}

async function dragAndDrop(editor) {
  const [id, fromX, fromY, toX, toY] = (await editor.next()).map(Math.round);
  const xdotool = (...words) => run('xdotool', words.map(String));
  // The editor may be busy when the pointer moves, so it goes on moving until the editor has seen it.
  const wiggle = async (x, y) => {
    let step = 0;
    const timer = setInterval(() => xdotool('mousemove', '--window', id, x + ++step % 2, y), 100);
    return editor.next().finally(() => clearInterval(timer));
  };
  xdotool('mousemove', '--window', id, fromX, fromY, 'mousedown', 1);
  assert.equal(await wiggle(fromX + 30, fromY), 'dragging');
  assert.equal(await wiggle(toX, toY), 'over the view');
  xdotool('mouseup', 1);
}

test('a motion is dragged into a scene and plays there, and the editor and a running game follow a save', async (t) => {
  cli(['connect', project, 'godot', game]);
  const other = writeProject(raid);
  exportProject(other, 'binary', inGame('motions/other.swoopm'));
  exportProject(other, 'binary', inGame('unused.swoopm'));
  exportProject(level, 'binary', inGame('motions/waves.swoopm'));
  exportProject(writeProject(battle), 'binary', inGame('motions/battle.swoopm'));
  exportProject(other, 'json', inGame('named.json'));

  runGodot4(game, ['--script', path.join(root, 'tests/hosts/godot-editor/empty_help.gd')]);
  const args = ['--editor', '--single-window', '--max-fps', '30', '--', '--user'];
  // The editor looks for Vulkan even when it is told to use OpenGL.
  const expected = [/VK_|Vulkan/, /^ERROR: Condition "err != OK" is true. Returning: err$/];
  const editor = startGodot4(t, game, args, { display: onDisplay, expected }), look = watchEditor(editor);
  await dragAndDrop(editor);
  assert.deepEqual(await look('dropped'), { shield: ARROW, warnings: [] });

  const dressed = await look('scenes');
  assert.equal(dressed.shield, SHIELD);
  assertAt(dressed.raider, raiderAt(2, 3), 'a raider at the preview time');

  assert.deepEqual(await look('group'), {
    groups: ['', 'Wave 1', 'Escort', 'Wing', 'Again', 'Again/Escort', 'Again/Wing'], picked: 'Again', time: 6,
  });

  assert.deepEqual(await look('battle'), { moves: ['', 'main', 'Flee'], bullets: 4, aim: 90, drawn: true });
  assert.deepEqual(await look('fled'), { turret: 130, bullets: 0 });

  assert.deepEqual(await look('warning'), ['No motion file is set']);
  assert.deepEqual(await look('follower'), {
    actors: ['Raider', 'Shield'], suggested: 'Raider', picked: 'Shield', undone: 'Raider',
    previewed: '00ffff', path: true, ship: [320, 440, 0], warnings: [],
  });
  assert.deepEqual(await look('crowd'), { actor: 'Raider', found: 5 });
  assert.deepEqual(await look('3d'), { wire: [520, 0], is_in_place: true });

  await look('saved', async () => {
    const running = startGodot4(t, game, ['--max-fps', '10']);
    assert.deepEqual(await running.next(), [160, 360]);
    fs.writeFileSync(project, fs.readFileSync(project, 'utf8').replace(/"x": ?160/, '"x": 500'));
    cli(['export', project, '--allow-outside']);
    assert.deepEqual(await running.next(), [500, 360]);
  });
  assert.equal(await editor.next(), SHIELD);
  assert.equal(await look('reimported'), SHIELD);
  await editor.end();

  const saved = fs.readFileSync(inGame('level.tscn'), 'utf8');
  assert.deepEqual(saved.match(/(?<=^\[node name=")\w+/gm), [
    'Level', 'Raid', 'Wave', 'Hero', 'Battle', 'Bullets', 'Ship', 'SwoopFollower', 'Swarm', 'Drone', 'SwoopFollower',
  ]);
  assert.match(saved, /^"Hero": NodePath\("..\/Hero"\)$/m);
  assert.match(saved, /^group = "Again"$/m);
  assert.doesNotMatch(saved, /preview_time|sub_resource type="(?!BoxMesh)/);
});

function checkExported(options, expected) {
  const { stdout } = runGodot4(scratch(), ['--fixed-fps', '60', '--', '--once'], { program: exportGame(game, options) });
  const [shield, { ship, ...rest }] = stdout.match(/(?<=^> ).*/gm).map((line) => JSON.parse(line));
  assert.deepEqual(shield, [500, 360]);
  assertAt(ship, raiderAt(2, 2), 'the follower');
  assert.deepEqual(rest, { debug: false, shots: events(project, ['--until', 2]).length, crowd: 2, json: true, ...expected });
}

test('a game exported with all its resources plays', () => {
  checkExported({}, { native: false, unused: true });
});

test('a game exported with selected scenes has the add-on, the native library and only the motions that it names', () => {
  buildNative(game);
  checkExported({ scenes: ['res://level.tscn'] }, { native: true, unused: false });
});
