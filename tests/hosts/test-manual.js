// The manual's links, and the commands and snippets that no runtime's quick start covers.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { installLua, runLove } from './support/runtimes.js';
import { cli, root, run, scratch } from './support/swoop.js';

const pages = ['README.md', ...fs.readdirSync(path.join(root, 'docs')).filter((name) => name.endsWith('.md')).map((name) => `docs/${name}`)];
const read = (page) => fs.readFileSync(path.join(root, page), 'utf8');
const blocks = (page, language) => [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map((match) => match[1]);
const anchors = (page) => [...read(page).matchAll(/^#+ (.*)/gm)].map((match) => match[1].toLowerCase().replace(/[^\p{L}\d _-]/gu, '').replaceAll(' ', '-'));

test('every link leads somewhere, and the README and the contents lead to every page', () => {
  for (const page of pages) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? path.join(path.dirname(page), file) : page;
      assert.ok(fs.existsSync(path.join(root, target)) && (!anchor || anchors(target).includes(anchor)), `${page}: ${link}`);
    }
    assert.ok(page === 'README.md' || read('README.md').includes(`(${page})`), page);
    assert.ok(['README.md', 'docs/index.md'].includes(page) || read('docs/index.md').includes(`(${path.basename(page)})`), page);
  }
});

test('every whole project that the manual shows passes its check', () => {
  const projects = pages.flatMap((page) => blocks(page, 'json')).filter((text) => /^\{\s*"swoop": 1/.test(text));
  assert.ok(projects.length >= 2);
  for (const text of projects) {
    const file = path.join(scratch(), 'shown.swoop');
    fs.writeFileSync(file, text);
    assert.equal(cli(['check', file]).stderr, '');
  }
});

test('the tutorial ends in a game that runs', () => {
  const folder = scratch(), [project, command, game] = ['json', 'sh', 'lua'].map((language) => blocks('docs/tutorial.md', language)[0]);
  fs.writeFileSync(path.join(folder, 'platform.swoop'), project);
  cli(command.trim().split(' ').slice(1), { cwd: folder });
  installLua(folder);
  fs.writeFileSync(path.join(folder, 'main.lua'), `${game}
    function love.run()
      love.graphics = { rectangle = print }
      love.update(8)
      love.draw()
      return function() return 0 end
    end`);
  assert.match(runLove(folder).stdout, /^clunk\nfill\t492\t192\t96\t16$/m);
});

test("the README's game compiles, and draws the guard at his post", () => {
  const folder = scratch();
  cli(['export', path.join(root, 'data/examples/patrol.swoop'), '-f', 'binary', '-o', 'patrol.swoopm'], { cwd: folder });
  fs.writeFileSync(path.join(folder, 'game.c'), `#include <stdio.h>
    #include "swoop.h"
    #define draw_sprite(...) printf ("%.1f %.1f %.1f", __VA_ARGS__)
    int main (void) {
      static char bytes[1 << 20];
      size_t size = fread (bytes, 1, sizeof bytes, fopen ("patrol.swoopm", "rb"));
      double seconds = 1;
      ${blocks('README.md', 'c')[0]}
    }`);
  run('cc', ['game.c', `-I${root}/runtime/c`, `${root}/runtime/c/swoop.c`, '-lm'], { cwd: folder });
  assert.equal(run('./a.out', [], { cwd: folder }).stdout, '320.0 112.0 -90.0');
});

test("the command line's examples run", () => {
  const folder = scratch(), commands = blocks('docs/command-line.md', 'sh').join('').trim().split('\n');
  fs.cpSync(path.join(root, 'data/examples'), folder, { recursive: true });
  assert.ok(commands.length >= 5);
  for (const command of commands) cli(command.replace(/ +#.*/, '').split(' ').slice(1), { cwd: folder });
});
