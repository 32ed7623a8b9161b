// Uses the Flatpak that `./dev flatpak` has installed, as a person would. It runs under with-display and with-portals.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { root, run, scratch, writeProject } from '../support/swoop.js';

const id = 'io.github.swoop_editor.Swoop';
const example = '/app/share/swoop/examples/wave.swoop';
const home = os.homedir();

const cli = (args, options) => run('flatpak', ['run', '--file-forwarding', '--command=swoop-cli', id, ...args], options);
const refusal = (args) => cli(args, { status: 1 }).stderr;
const folderAtHome = () => fs.mkdtempSync(path.join(home, 'game-'));
const hasRaider = (file) => JSON.parse(fs.readFileSync(file)).actors.some((actor) => actor.name === 'Raider');

/** Runs the command that a message offers. */
function obey(message) {
  assert.match(message, /flatpak override/);
  run('sh', ['-c', message.match(/flatpak override .*/)[0]]);
}

afterEach(() => run('flatpak', ['override', '--user', '--reset', id]));

async function until(what, find) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(200)) {
    const found = find();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}

/** Waits for a window, and gives it the keyboard. */
async function focus(title, by = '--name') {
  const search = () => run('sh', ['-c', 'xdotool search --onlyvisible --limit 1 "$@" || true', 'sh', by, title]).stdout.trim();
  run('xdotool', ['windowactivate', '--sync', await until(title, search)]);
}

const press = (...keys) => run('xdotool', ['key', ...keys]);

async function chooseFile(file) {
  await focus('xdg-desktop-portal-gtk', '--class');
  press('ctrl+a');
  run('xdotool', ['type', file]);
  press('Return');
}

async function openEditor(t, file) {
  const editor = spawn('flatpak', ['run', '--die-with-parent', id, file], { stdio: 'inherit' });
  t.after(() => editor.kill() && once(editor, 'exit'));
  await focus(`^${path.basename(file, '.swoop')}$`);
}

test('the editor opens an example, and exports it through the portal', async (t) => {
  const file = path.join(folderAtHome(), 'wave.swoopm');
  await openEditor(t, example);
  press('ctrl+e');
  await focus('^Export$');
  press('End', 'alt+e'); // the last destination is Other
  await chooseFile(file);
  await until(file, () => fs.existsSync(file));
  assert.ok(fs.readFileSync(file).includes('Raider'));
});

test('the editor saves to a file that is chosen outside the home folder', async (t) => {
  const file = path.join(scratch(), 'copy.swoop');
  await openEditor(t, example);
  press('ctrl+shift+s');
  await chooseFile(file);
  await focus('^copy$');
  assert.ok(hasRaider(file));
});

test('F1 opens the manual, all of which is there', async (t) => {
  await openEditor(t, example);
  press('F1');
  await focus('^Swoop Manual$');
  const installed = run('flatpak', ['run', '--command=ls', id, '/app/share/doc/swoop']).stdout;
  assert.deepEqual(installed.trim().split('\n').sort(), fs.readdirSync(path.join(root, 'docs')).sort());
});

test('a GIF is written, and read back as a sprite', () => {
  const folder = folderAtHome();
  cli(['export', example, '-f', 'gif', '-o', path.join(folder, 'wave.gif'), '--scale', '0.1']);
  const project = writeProject({ actors: [{ name: 'Film', look: { kind: 'sprite', file: 'wave.gif' } }] }, folder);
  assert.equal(cli(['check', project]).stderr, '');
});

test('an export to a place that only the sandbox has is refused', () => {
  for (const folder of ['/', '/tmp', '/var/tmp', '/mnt', '/dev/shm', `/run/user/${process.getuid()}`, `${home}/.var/app/org.example.Game`]) {
    assert.match(refusal(['export', example, '-f', 'json', '-o', path.join(folder, 'wave.json')]), /flatpak override/, folder);
  }
});

test('a target outside the home folder asks for access, and then works', () => {
  const file = path.join(scratch(), 'Ann\'s game: 2', 'motion.json');
  const project = writeProject({ actors: [{ name: 'Raider' }], exports: [{ format: 'json', file }] }, folderAtHome());
  obey(refusal(['export', project, '--allow-outside']));
  cli(['export', project, '--allow-outside']);
  assert.ok(hasRaider(file));
});

test('a sprite outside the home folder asks for access, and then works', () => {
  const file = path.join(scratch(), 'raider.svg');
  fs.copyFileSync(path.join(root, 'data/examples/art/raider.svg'), file);
  const project = writeProject({ actors: [{ name: 'Raider', look: { kind: 'sprite', file } }] }, folderAtHome());
  obey(refusal(['check', project]));
  assert.equal(cli(['check', project]).stderr, '');
  fs.rmSync(file);
  assert.match(refusal(['check', project]), /the file is missing/);
});

test('a game outside the home folder asks for access, and then gets its runtime', () => {
  const game = scratch();
  const project = writeProject({ actors: [{ name: 'Raider' }] }, folderAtHome());
  fs.writeFileSync(path.join(game, 'main.lua'), '');
  obey(refusal(['connect', project, 'love', game]));
  cli(['connect', project, 'love', game]);
  assert.ok(fs.existsSync(path.join(game, 'swoop.lua')));
});

test('a project that the portal grants alone asks for the files beside it', () => {
  const project = writeProject({
    actors: [{ name: 'Raider', look: { kind: 'sprite', file: 'raider.svg' } }],
    exports: [{ format: 'json', file: 'motion.json' }],
  });
  assert.match(refusal(['check', '@@', project, '@@']), /not “raider\.svg”.*flatpak override/);
  assert.match(refusal(['export', '@@', project, '@@']), /not “motion\.json”.*flatpak override/);
});
