// The translations in po/ against the strings in the source.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { cli, root, run, scratch } from './support/swoop.js';

const lines = (name) => fs.readFileSync(path.join(root, 'po', name), 'utf8').trim().split('\n');

function extract(files) {
  const template = path.join(scratch(), 'swoop.pot');
  run('xgettext', ['--from-code=UTF-8', '-k_', '-kN_', '-kC_:1c,2', '-kNC_:1c,2', '--no-wrap', '-o', template, ...files], { cwd: root });
  return template;
}

test('POTFILES lists every file that has a string to translate', () => {
  const sources = ['app', 'data', 'model', 'widgets'].flatMap((folder) => run('find', [folder], { cwd: root }).stdout.split('\n'))
    .filter((name) => /\.(c|h|ui|desktop\.in|metainfo\.xml\.in)$/.test(name));
  const used = new Set(fs.readFileSync(extract(sources), 'utf8').match(/^#: .*/gm).join(' ').match(/\S+(?=:\d)/g));
  assert.deepEqual([...used].sort(), lines('POTFILES').sort());
});

test('each translation is complete and well formed', () => {
  const template = extract(lines('POTFILES'));
  assert.deepEqual(lines('LINGUAS'), ['de', 'zh_CN']);
  for (const language of lines('LINGUAS')) {
    const file = path.join(root, 'po', `${language}.po`);
    run('msgcmp', [file, template]);
    run('msgfmt', ['--check', '-o', path.join(scratch(), 'swoop.mo'), file]);
  }
});

test("swoop-cli speaks the user's language", () => {
  const locales = scratch();
  run('localedef', ['-i', 'de_DE', '-f', 'UTF-8', path.join(locales, 'de_DE.UTF-8')]);
  const complaint = (language) => cli([], { status: 2, env: { LOCPATH: locales, LC_ALL: 'de_DE.UTF-8', LANGUAGE: language } }).stderr;
  assert.match(complaint(''), /kein Befehl angegeben/);
  assert.match(complaint('zh_CN'), /未给出命令/);
});
