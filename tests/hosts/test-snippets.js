// The lines that `swoop-cli connect` prints, run in each engine on the files that it installed.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { launchBrowser } from './support/browser.js';
import { buildCSharp } from './support/dotnet.js';
import { importProject, makeProject, runGodot4 } from './support/godot4.js';
import { packagePath } from './support/packages.js';
import { runLove } from './support/runtimes.js';
import { awkwardNames, cli, root, run, scratch } from './support/swoop.js';

// The actor and its event have this name, so a snippet that escapes it wrongly finds neither.
const name = `${awkwardNames.join(' ')} ??/ \u2028\u202e\u{e0041} $FILE`;

function write(folder, files) {
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), text);
  }
  return folder;
}

/** Connects a project in which the actor goes right from 100, 50 at 60 px/s, with its event after half a second. */
function connect(engine, game) {
  const folder = write(scratch(), {
    'wave #1 é.swoop': JSON.stringify({
      swoop: 1,
      paths: [{ name: 'line', nodes: [{ x: 100, y: 50 }, { x: 700, y: 50 }] }],
      actors: [{ name, path: 'line', speed: 60, events: [{ name, time: 0.5 }] }],
    }),
  });
  return cli(['connect', path.join(folder, 'wave #1 é.swoop'), engine, game], { env: { XDG_DATA_HOME: folder } }).stdout;
}

const assertHas = (output, part) => assert.ok(output.includes(part), output);

test('C', () => {
  const game = scratch();
  write(game, { 'main.c': connect('c', game) });
  for (const [compiler, ...language] of [['cc', '-std=c99'], ['c++', '-x', 'c++']]) {
    run(compiler, [...language, '-Wall', '-Werror', 'main.c', 'swoop/swoop.c', '-lm'], { cwd: game });
    const { stdout } = run('./a.out', [], { cwd: game });
    assertHas(stdout, `\n${name}\n`);
    assert.ok(stdout.endsWith('\n160.0 50.0\n'), stdout);
  }
});

test('LÖVE', () => {
  const game = scratch();
  write(game, {
    'conf.lua': `function love.conf(t)
      for _, name in ipairs { "window", "graphics", "audio", "sound", "joystick", "video" } do t.modules[name] = false end
    end`,
    'main.lua': `${connect('love', game)}
    function love.run()
      love.graphics = { circle = function(mode, x, y) print(("%.1f %.1f"):format(x, y)) end }
      love.update(1)
      love.draw()
      return function() return 0 end
    end`,
  });
  assertHas(runLove(game).stdout, `${name}\n160.0 50.0\n`);
});

test('Phaser 3 and 4', async (t) => {
  const game = write(scratch(), { 'public/icon.png': '', 'index.html': '<!doctype html><script src="phaser.js"></script>' });
  write(game, { 'scene.js': connect('web', game) });
  const browser = await launchBrowser();
  t.after(() => browser.close());
  for (const phaser of ['phaser', 'phaser4']) {
    const page = await browser.newPage();
    // As a bundler's server does, this looks in the public folder too.
    await page.route('**/*', (route) => {
      const wanted = decodeURIComponent(new URL(route.request().url()).pathname);
      const found = [path.join(game, 'public', wanted), path.join(game, wanted)].find((file) => fs.existsSync(file));
      return route.fulfill({ path: found ?? packagePath(`${phaser}/dist/phaser.min.js`) });
    });
    await page.goto('http://localhost/index.html');
    const logged = await page.evaluate(`import('/scene.js').then(({ MotionScene }) => new Promise((resolve, reject) => {
      onerror = reject;
      console.log = (...values) => resolve(values);
      new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: MotionScene });
    }))`);
    assert.deepEqual([logged[0], logged[1].toFixed(1), logged[2].toFixed(1)], [name, '130.0', '50.0']);
    await page.close();
  }
});

test('Unity, against stand-ins for its types', () => {
  const game = write(scratch(), { 'ProjectSettings/ProjectVersion.txt': '' }), standIns = path.join(root, 'tests/hosts/csharp');
  write(game, {
    'Assets/MotionEvents.cs': connect('unity', game),
    'Game.csproj': `<Project Sdk="Microsoft.NET.Sdk">
      <PropertyGroup><OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework><UseAppHost>false</UseAppHost></PropertyGroup>
      <ItemGroup><Compile Include="${standIns}/Game/UnityEngine.cs;${standIns}/Checks/UnityEditor.cs" /></ItemGroup>
    </Project>`,
    'nuget.config': '<configuration><packageSources><clear/></packageSources></configuration>',
    'Program.cs': `using System.Reflection;
      System.Console.OutputEncoding = new System.Text.UTF8Encoding(false);
      var context = new UnityEditor.AssetImporters.AssetImportContext { assetPath = System.IO.Directory.GetFiles("Assets/Motions")[0] };
      new Swoop.SwoopImporter().OnImportAsset(context);
      var script = new MotionEvents();
      var follower = UnityEngine.StandIn.Add<Swoop.SwoopFollower>(script);
      follower.motion = (Swoop.SwoopMotionAsset)context.Main;
      typeof(MotionEvents).GetMethod("Awake", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(script, null);
      follower.Advance(1);
      System.Console.WriteLine(follower.transform.localPosition.x.ToString("0.00"));`,
  });
  assert.equal(buildCSharp(path.join(game, 'Game.csproj'))([], game).stdout, `${name}\n1.60\n`);
});

test('Godot, in a project that has a plug-in of its own', () => {
  const game = write(makeProject('[editor_plugins]\n\nenabled=PackedStringArray("res://addons/own/plugin.cfg")'), {
    'addons/own/plugin.cfg': '[plugin]\nname="Own"\ndescription=""\nauthor=""\nversion="1"\nscript="plugin.gd"\n',
    'addons/own/plugin.gd': '@tool\nextends EditorPlugin\nfunc _enter_tree() -> void:\n\tprint("own plug-in")\n',
    'main.gd': `extends SceneTree
func _initialize() -> void:
	await process_frame
	var node: Node2D = load("res://mover.gd").new()
	root.add_child(node)
	var follower: SwoopFollower = node.get_child(0)
	follower.advance(1.0)
	print("%.1f %.1f" % [node.position.x, node.position.y])
	quit()
`,
  });
  write(game, { 'mover.gd': connect('godot', game) });
  assertHas(importProject(game).stdout, 'own plug-in');
  assertHas(runGodot4(game, ['-s', 'main.gd']).stdout, `${name} at 0.5\n160.0 50.0\n`);
});
