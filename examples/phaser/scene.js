// Loads a Tilewright map and sends a sprite along each of its routes, or along its solution.

const chooser = document.querySelector('select');
const readout = document.querySelector('output');
const cellsASecond = 8;
const colours = { start: 0x0b6e75, exit: 0xc2410c, key: 0xf6d365, lock: 0x7e22ce };

class LevelScene extends Phaser.Scene {
  preload() {
    const file = chooser.value;
    this.load.tilemapTiledJSON(file, file);
    // The map names its tileset, which lies beside it.
    this.load.once(`filecomplete-tilemapJSON-${file}`, () => {
      const { image } = this.cache.tilemap.get(file).data.tilesets[0];
      this.load.image('tiles', new URL(image, new URL(file, location.href)).href);
    });
  }

  create() {
    if (!this.cache.tilemap.has(chooser.value)) {
      readout.value = 'Could not load the map. Serve this folder: python3 -m http.server';
      return;
    }
    const map = this.make.tilemap({ key: chooser.value });
    const layer = map.createLayer('cells', map.addTilesetImage('tilewright', 'tiles'));
    layer.setCollisionByProperty({ collides: true });
    const camera = this.cameras.main;
    camera.setZoom(Math.min(camera.width / map.widthInPixels, camera.height / map.heightInPixels));
    camera.centerOn(map.widthInPixels / 2, map.heightInPixels / 2);

    const { objects } = map.getObjectLayer('objects');
    for (const { type, x, y } of objects) {
      if (type in colours) this.add.circle(x, y, map.tileWidth * 0.4, colours[type]);
    }
    const lines = objects.filter((object) => object.polyline?.length > 1);
    this.walkers = lines.map((line) => this.walk(line, map.tileWidth));
    readout.value = lines
      .map(({ name, polyline }) => `${name}: ${polyline.length - 1} steps`)
      .join(', ');
  }

  /** A polyline has a point for each step, measured from its object. */
  walk({ x, y, polyline }, size) {
    if (!this.textures.exists('walker')) this.drawWalker();
    const path = new Phaser.Curves.Path(x, y);
    for (const point of polyline.slice(1)) path.lineTo(x + point.x, y + point.y);
    const walker = this.add.follower(path, x, y, 'walker').setDisplaySize(size, size);
    const duration = ((polyline.length - 1) / cellsASecond) * 1000;
    return walker.startFollow({ duration, repeat: -1, rotateToPath: true });
  }

  /** A beetle that faces right. Load your own picture as 'walker' to replace it. */
  drawWalker() {
    const pen = this.make.graphics();
    pen.fillStyle(0x23262f).fillCircle(48, 32, 12).fillCircle(28, 32, 23);
    pen.fillStyle(0xe5484d).fillCircle(28, 32, 20);
    pen.fillStyle(0x23262f).fillRect(8, 31, 40, 2).fillCircle(22, 22, 4).fillCircle(32, 42, 4);
    pen.generateTexture('walker', 64, 64).destroy();
  }
}

window.game = new Phaser.Game({
  parent: document.querySelector('main'),
  width: 1280,
  height: 720,
  backgroundColor: '#23262f',
  // Smoothing would bleed each tile into its neighbours in the tileset.
  antialias: false,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: LevelScene,
});
chooser.onchange = () => window.game.scene.scenes[0].scene.restart();
