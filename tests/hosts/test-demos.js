// Plays each demo through the whole stage with a scripted mouse, and then in its window with a real one.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { launchBrowser } from './support/browser.js';
import { editor, importProject, onDisplay, runGodot4 } from './support/godot4.js';
import { packagePath } from './support/packages.js';
import { cli, root, run, samples, scratch } from './support/swoop.js';

// The colours in the middle of two ships.
const HERO = '27,79,156', SCOUT = '43,17,64';

const folder = path.join(scratch(), 'demos'), inDemos = (...names) => path.join(folder, ...names);
const fixture = (name) => path.join(root, 'tests/hosts/demos', name);
const env = { ...process.env, SDL_RENDER_DRIVER: 'software', SDL_FRAMEBUFFER_ACCELERATION: '0', LP_NUM_THREADS: '0' };

run(path.join(root, 'demos/prepare'), [folder], { env: { SWOOP_CLI: process.env.SWOOP_CLI ?? path.join(root, 'build/test/app/cli/swoop-cli') } });
importProject(inDemos('godot'));
fs.mkdirSync(inDemos('phaser/node_modules'));
fs.symlinkSync(packagePath('phaser'), inDemos('phaser/node_modules/phaser'));

const server = http.createServer((request, response) => fs.readFile(inDemos('phaser', path.normalize(request.url)), (error, bytes) => {
  response.writeHead(error ? 404 : 200, { 'content-type': request.url.endsWith('.js') ? 'text/javascript' : 'text/html' }).end(bytes);
}));
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const browser = await launchBrowser();
after(() => server.close() && browser.close());

async function waitUntil(what, condition) {
  for (const deadline = Date.now() + 180_000; !await condition(); await setTimeout(150)) {
    assert.ok(Date.now() < deadline, `Gave up waiting until ${what}`);
  }
}

async function openPage(t) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 720 } });
  t.after(() => page.close());
  page.setDefaultTimeout(180_000);
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  await page.waitForFunction(() => document.title.includes('downed'));
  return page;
}

const project = inDemos('archipelago.swoop'), original = fs.readFileSync(project, 'utf8');

/** Where the mouse is at each step of 0.05 s: it weaves without looking, and then keeps under the boss. */
const mouse = samples(project, ['--actor', 'Boss', '--fps', 20]).slice(8).map((boss, step) => [
  Math.round(boss.x + (boss.visible ? 60 : 200) * Math.sin(step / 19)), Math.round(440 + 90 * Math.sin(step / 31)),
]);
const input = mouse.map((place) => `${place.join(' ')}\n`).join('');
const readTitles = ({ stdout }) => stdout.match(/(?<=^> ).*/gm);

/** Each gives its game's title after every step. */
const scripted = {
  sdl2: () => {
    run('sh', ['-c', 'cc "$0" game.c swoop/swoop.c -Iswoop $(pkg-config --cflags --libs SDL2_image) -lm -o scripted', fixture('scripted.c')],
      { cwd: inDemos('sdl2') });
    return readTitles(run('./scripted', [], { cwd: inDemos('sdl2'), input }));
  },
  godot: () => {
    fs.writeFileSync(inDemos('godot/mouse.txt'), input);
    return readTitles(runGodot4(inDemos('godot'), ['--script', fixture('scripted.gd')]));
  },
  love: () => {
    const copy = scratch();
    fs.cpSync(inDemos('love'), copy, { recursive: true });
    fs.appendFileSync(path.join(copy, 'main.lua'), fs.readFileSync(fixture('scripted.lua')));
    return readTitles(run('love', [copy], { env, input }));
  },
  phaser: async (t) => (await openPage(t)).evaluate(async (places) => {
    const { game } = await import('./game.js'), [scene] = game.scene.scenes;
    game.loop.stop();
    scene.input.emit('pointerdown');
    return places.map(([x, y], step) => {
      scene.input.activePointer.position.set(x, y);
      scene.sys.step(50 * step, 50);
      return document.title;
    });
  }, mouse),
};

test('a scripted player downs enemies and is hit on the same steps in all four', async (t) => {
  const listChanges = (titles) => titles.flatMap((title, step) => title === titles[step - 1] ? [] : `${step} ${title}`);
  const titles = scripted.sdl2(), readScore = (title) => title.match(/\d+/g).map(Number);
  const [downed, taken] = readScore(titles.at(-1)), [beforeBoss] = readScore(titles.find((title) => title.startsWith('Boss')));
  t.diagnostic(titles.at(-1));
  assert.equal(titles.length, mouse.length);
  assert.deepEqual([...new Set(titles.map((title) => title.split(':')[0]))], ['Scouts', 'Swarm', 'Crossfire', 'Boss']);
  assert.ok(downed >= 20 && taken >= 5, titles.at(-1));
  assert.equal(downed - beforeBoss, 3, 'the boss and its two turrets');
  for (const name of ['godot', 'love', 'phaser']) {
    await t.test(name, async () => assert.deepEqual(listChanges(await scripted[name](t)), listChanges(titles)));
  }
});

async function startProgram(t, program, args, cwd) {
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });
  const ended = new Promise((resolve) => child.on('close', resolve));
  t.after(() => child.kill() && ended);
  let id;
  await waitUntil('its window shows', () => {
    assert.equal(child.exitCode, null);
    return id = spawnSync('xdotool', ['search', '--onlyvisible', '--name', ' downed, '], { encoding: 'utf8' }).stdout?.trim();
  });
  const xdotool = (...words) => run('xdotool', words.map(String)).stdout;
  const grab = (...words) => run('import', ['-silent', '-window', id, ...words], { encoding: 'buffer' });
  xdotool('windowactivate', '--sync', id);
  return {
    title: () => xdotool('getwindowname', id),
    point: (x, y) => xdotool('mousemove', '--window', id, x, y),
    click: () => xdotool('click', 1),
    pixel: (x, y) => grab('-crop', `1x1+${x}+${y}`, '-depth', '8', 'rgb:-').stdout.join(),
    screenshot: (file) => grab(file),
  };
}

const windows = {
  sdl2: (t) => {
    run('make', [], { cwd: inDemos('sdl2') });
    return startProgram(t, './game', [], inDemos('sdl2'));
  },
  godot: (t) => startProgram(t, editor, [...onDisplay, '--max-fps', '30'], inDemos('godot')),
  love: (t) => startProgram(t, 'love', ['.'], inDemos('love')),
  phaser: async (t) => {
    const page = await openPage(t), box = await page.locator('canvas').boundingBox();
    return {
      title: () => page.title(),
      point: (x, y) => page.mouse.move(box.x + x, box.y + y),
      click: () => page.mouse.down(),
      pixel: (x, y) => page.$eval('canvas', (canvas, at) => canvas.getContext('2d').getImageData(...at, 1, 1).data.slice(0, 3).join(), [x, y]),
      screenshot: (file) => page.screenshot({ path: file }),
    };
  },
};

/** Saves the project with a lone scout of each name standing at its place in the picture, for longer than any test. */
function parkScouts(places) {
  const changed = JSON.parse(original), index = changed.actors.findIndex(({ name }) => name === 'Scout');
  changed.actors.splice(index, 1, ...Object.entries(places).map(([name, [x, y]]) => ({
    ...changed.actors[index], name, path: null, x: x - 480, y: y - 320, spawn: false, events: [], copies: 1,
  })));
  fs.writeFileSync(project, JSON.stringify(changed));
  cli(['export', project]);
}

for (const [name, start] of Object.entries(windows)) {
  test(`the ${name} demo follows the mouse, shows a saved change as it runs, and starts again at a click`, async (t) => {
    parkScouts({ Scout: [200, 400], Other: [900, 600] });
    const game = await start(t), shows = (color, x, y) => async () => await game.pixel(x, y) === color;
    await game.point(400, 560);
    await waitUntil('the hero is at the mouse', shows(HERO, 400, 560));
    await waitUntil('the scout is drawn', shows(SCOUT, 200, 400));
    await game.point(200, 560);
    await waitUntil('the scout is downed', async () => /[1-9]\d* downed/.test(await game.title()));
    if (process.env.SWOOP_SCREENSHOTS) await game.screenshot(path.join(process.env.SWOOP_SCREENSHOTS, `demo-${name}.png`));

    assert.notEqual(await game.pixel(700, 300), SCOUT);
    parkScouts({ Other: [700, 300], Scout: [800, 500] });
    await waitUntil('the other has moved', shows(SCOUT, 700, 300));
    assert.notEqual(await game.pixel(800, 500), SCOUT, 'the one that was downed stays away');
    assert.match(await game.title(), /[1-9]\d* downed/, 'the game went on, and did not start again');
    await game.point(20, 620);
    await game.click();
    await waitUntil('it has started again', async () => /^Scouts: 0 downed/.test(await game.title()));
    await waitUntil('the scout is back', shows(SCOUT, 800, 500));
  });
}
