// What the conformance script cannot see of the Lua runtime: garbage, the manual's game, reloads, and Lua's own limits.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { installLua, runLove } from './support/runtimes.js';
import { exportProject, root, run, scratch, writeProject } from './support/swoop.js';

const line = (name, x, y) => ({ name, nodes: [{ x: 0, y: 0 }, { x, y }] });
const paths = [line('east', 400, 0), line('south', 0, 400)];
const hero = { name: 'Hero', live: true };
const shot = { name: 'Shot', path: 'east', speed: 200, template: true, hit_radius: 2 };
const flee = { name: 'Flee', path: 'east', speed: 400, on_call: true };
const fire = (emit) => [{ name: 'fire', every_seconds: 1, emit }];
const lines = ({ stdout }) => stdout.trim().split('\n');

/** A folder with the runtime, a program, and each project's export under its name. */
function makeGame(program, projects) {
  const folder = scratch();
  installLua(folder);
  fs.writeFileSync(path.join(folder, 'main.lua'), program);
  for (const [name, actors] of Object.entries(projects)) exportProject(writeProject({ paths, actors }), 'lua', path.join(folder, `${name}.lua`));
  return folder;
}

function runInBoth(folder) {
  return [run('lua5.1', ['main.lua'], { cwd: folder }), runLove(folder)].map(lines);
}

test('poses, particles and hits make no garbage', () => {
  const folder = makeGame(fs.readFileSync(path.join(root, 'tests/hosts/runtimes/garbage.lua')), {
    scene: [
      hero,
      { name: 'Boss', path: 'south', repeat: 'loop', moves: [{ ...flee, speed: 1000, from_here: true, blend: 0.1, then: 'Flee' }] },
      {
        name: 'Turret', parent: { actor: 'Boss', delay: 0.1 }, aim: { actor: 'Hero' }, copies: { count: 2 }, holds: [{ time: 0.5, duration: 0.1 }],
        events: fire({ actor: 'Shot', count: 8, arc: 360, aim: 'Hero', volleys: 2 }),
      },
      { name: 'Diver', path: 'east', speed: 50, keys: [{ at: 0, with: 'Boss' }, { at: 'end', to: 'Hero', lock: true }] },
      { ...shot, events: fire({ actor: 'Spark', count: 2, jitter: { angle: 9, position: 3 } }) },
      { ...shot, name: 'Spark', parent: { actor: 'Boss' } },
    ],
  });
  fs.copyFileSync(path.join(root, 'tests/data/version-1.lua'), path.join(folder, 'plain.lua'));
  for (const bytes of runInBoth(folder)) {
    assert.ok(bytes.pop() > 100, 'a new pose should be seen');
    assert.deepEqual(bytes.map(Number), Array(9).fill(0));
  }
});

test("the manual's scene reacts in LÖVE", () => {
  const [, game] = fs.readFileSync(path.join(root, 'docs/lua-runtime.md'), 'utf8').match(/## A scene that reacts.*?```lua\n(.*?)```/s);
  const folder = makeGame(`${game}
    function love.run()
      local circle = love.graphics.circle
      function love.graphics.circle(mode, x, y, radius)
        circle(mode, x, y, radius)
        print(("%s %d %d"):format(mode, x + 0.5, y + 0.5))
      end
      function love.mouse.getPosition() return 0, 150 end
      local function play(frames)
        for _ = 1, frames do love.update(1 / 64) end
        love.draw()
        print("--")
      end
      play(96)
      play(24)
      love.keypressed("space")
      play(48)
      play(32)
      return function() return 0 end
    end`, { fight: [hero, { name: 'Boss', events: fire({ actor: 'Shot', aim: 'Hero' }), moves: [flee] }, shot] });
  fs.rmSync(path.join(folder, 'conf.lua'));
  assert.deepEqual(lines(runLove(folder, { ALSOFT_DRIVERS: 'null' })), [
    'line 0 150', 'line 0 0', 'fill 0 100', '--',
    // The shot has hit the hero.
    'line 0 150', 'line 0 0', '--',
    'line 0 150', 'line 300 0', '--',
    // The boss has fled.
    'line 0 150', '--',
  ]);
});

test('what a player was told outlasts a reload, which may move or drop the actors that others read', () => {
  const boss = { name: 'Boss', moves: [flee] }, pet = { name: 'Pet', parent: { actor: 'Hero' } };
  const folder = makeGame(`local swoop = require "swoop"
    local motion = assert(swoop.Motion.new(dofile "before.lua"))
    local scene, turret = swoop.Player.new(motion), motion:actor("Turret")
    local function show()
      print(scene:pose_of("Pet").x, scene:pose_of("Boss").move, scene:pose_of(turret).x, motion:actor("Pet").parent == motion:actor("Hero"))
    end
    assert(scene:set_position("Hero", 30, 40))
    assert(scene:call_move("Boss", 1, "Flee"))
    scene:advance(0.5)
    show()
    for _, file in ipairs { "reordered.lua", "no-moves.lua" } do
      assert(motion:load(dofile(file)))
      show()
    end
    os.exit(0)`, {
    before: [hero, boss, pet, { name: 'Turret', parent: { actor: 'Boss' } }],
    reordered: [pet, { ...boss, moves: [{ ...flee, speed: 100 }] }, hero],
    'no-moves': [hero, { name: 'Boss' }, pet],
  });
  for (const said of runInBoth(folder)) assert.deepEqual(said, ['30\tFlee\t200\ttrue', '30\tFlee\t50\ttrue', '30\tmain\t0\ttrue']);
});

test('details with more tables than a function holds load as a module and as text', () => {
  const count = 18000;
  const folder = makeGame(`local swoop = require "swoop"
    for _, source in ipairs { dofile "swarm.lua", io.open("swarm.lua"):read("*a") } do
      local scene = swoop.Player.new(assert(swoop.Motion.new(source)))
      assert(scene:call_move("Swarm", ${count}, "Flee"))
      scene:advance(0.5)
      print(scene:pose_of("Swarm", ${count}).x)
    end
    os.exit(0)`, { swarm: [{ name: 'Swarm', copies: { count }, moves: [flee] }] });
  assert.deepEqual(lines(runLove(folder)), ['200', '200']);
});

test('a pose that is too tangled is refused, and the player carries on', () => {
  const link = (i, delay) => ({ actor: `Link ${i}`, delay });
  const chain = Array.from({ length: 16 }, (_, i) => ({ name: `Link ${i + 1}`, parent: link(i, 1), aim: link(i, 0) }));
  const folder = makeGame(`local swoop = require "swoop"
    local knot = dofile "knot.lua"
    -- The compiler refuses so many different delays.
    for i = 1, 16 do knot.details[i + 1].parent.delay = 2 ^ (1 - i) end
    local scene = swoop.Player.new(assert(swoop.Motion.new(knot)))
    scene:seek(3)
    print((select(3, scene:pose_of("Link 16"))))
    print(scene:pose_of("Link 1").x)`, { knot: [{ name: 'Link 0', path: 'east', speed: 100 }, ...chain] });
  assert.deepEqual(lines(run('lua5.1', ['main.lua'], { cwd: folder })), ['too-tangled', '200']);
});
