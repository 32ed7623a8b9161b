// Raid, for Phaser. SPDX-License-Identifier: MIT
/* global Phaser */
import { Motion, Player } from 'swoop-motion';

/** @typedef {{x: number, y: number}} Place */
/** @typedef {Place & {dx: number, dy: number, hostile?: boolean}} Shot */

const fetchMotion = async () => (await fetch('raid.json', { cache: 'no-store' })).text();

let text = await fetchMotion();
const motion = new Motion(text);
const raiders = new Player(motion, 'Raider'), wave = motion.actor('Raider'), shield = motion.actor('Shield');

setInterval(async () => {
  const latest = await fetchMotion();
  if (latest !== text) motion.load(text = latest); // a bad file throws, and the old motion plays on
}, 250);

/** @type {(a: Place, b: Place, reach: number) => boolean} */
const touches = (a, b, reach) => Math.hypot(a.x - b.x, a.y - b.y) < reach;

class Raid extends Phaser.Scene {
  ship = { x: 320, y: 440 };
  /** @type {Shot[]} */
  shots = [];
  /** When each downed copy returns. @type {number[]} */
  backAt = [];
  downed = 0; hits = 0; nextShot = 0;

  create() {
    this.pen = this.add.graphics();
    this.keys = this.input.keyboard?.createCursorKeys();
  }

  /** @param {number} copy */
  flies(copy) {
    return (this.backAt[copy] ?? 0) <= raiders.time;
  }

  /** Returns whether the shot is spent. @param {Shot} shot */
  strike(shot) {
    if (shot.hostile && touches(shot, this.ship, 16)) {
      this.hits++;
      return true;
    }
    const struck = shot.hostile ? -1 : wave.copies.findIndex((_, copy) => this.flies(copy) && touches(shot, raiders.pose(copy), 16));
    if (struck >= 0) {
      this.backAt[struck] = raiders.time + 3;
      this.downed++;
    }
    return struck >= 0 || touches(shot, shield.pose(raiders.time), 28) || !touches(shot, this.ship, 800);
  }

  /** @param {number} _now @param {number} milliseconds */
  update(_now, milliseconds) {
    const dt = Math.min(milliseconds / 1000, 0.05), { ship, keys } = this;
    for (const event of raiders.advance(dt)) {
      const { x, y } = event.actor.pose(event.time, event.copy), aim = Math.atan2(ship.y - y, ship.x - x);
      if (event.name === 'fire' && this.flies(event.copy)) {
        this.shots.push({ x, y, dx: 200 * Math.cos(aim), dy: 200 * Math.sin(aim), hostile: true });
      }
    }
    ship.x = Phaser.Math.Clamp(ship.x + 300 * (Number(keys?.right.isDown) - Number(keys?.left.isDown)) * dt, 20, 620);
    if (keys?.space.isDown && raiders.time >= this.nextShot) {
      this.nextShot = raiders.time + 0.2;
      this.shots.push({ ...ship, dx: 0, dy: -480 });
    }
    for (const shot of this.shots) {
      shot.x += shot.dx * dt;
      shot.y += shot.dy * dt;
    }
    this.shots = this.shots.filter((shot) => !this.strike(shot));
    document.title = `Raid: ${this.downed} downed, ${this.hits} taken`;
    if (this.pen) this.draw(this.pen);
  }

  /** @param {Phaser.GameObjects.Graphics} pen */
  draw(pen) {
    /** @type {(at: Place, degrees: number) => void} */
    const drawCraft = ({ x, y }, degrees) => {
      pen.save().translateCanvas(x, y).rotateCanvas(Phaser.Math.DegToRad(degrees)).fillTriangle(16, 0, -12, 11, -12, -11).restore();
    };
    const place = shield.pose(raiders.time);
    pen.clear().fillStyle(0x5ac878).fillRect(place.x - 24, place.y - 12, 48, 24).fillStyle(0xff7a9e);
    for (const copy of wave.copies.keys()) {
      const pose = raiders.pose(copy);
      if (pose.visible && this.flies(copy)) drawCraft(pose, pose.rotation);
    }
    pen.fillStyle(0x50c8ff);
    drawCraft(this.ship, -90);
    pen.fillStyle(0xffe68c);
    for (const shot of this.shots) pen.fillRect(shot.x - 2, shot.y - 2, 4, 4);
  }
}

new Phaser.Game({ type: Phaser.CANVAS, width: 640, height: 480, backgroundColor: 0x0a0f2c, audio: { noAudio: true }, scene: Raid });
