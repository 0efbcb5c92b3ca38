import type { Context } from './shapes';

export function createContext(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as Context;
}

/** A canvas whose pixels `pixelAt` gives, as `pixelsOf` does. */
export function bitmapOf(
  width: number,
  height: number,
  pixelAt: (x: number, y: number) => number,
): HTMLCanvasElement {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[i++] = pixelAt(x, y);
  }
  const context = createContext(width, height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

function readRow(width: number, paint: (context: Context) => void): Uint32Array {
  const context = createContext(width, 1);
  paint(context);
  return new Uint32Array(context.getImageData(0, 0, width, 1).data.buffer);
}

/** CSS colours as pixels. */
export function pixelsOf(colours: string[]): Uint32Array {
  return readRow(colours.length, (context) => {
    colours.forEach((colour, x) => {
      context.fillStyle = colour;
      context.fillRect(x, 0, 1, 1);
    });
  });
}

/** A clear pixel, then 255 that run evenly through `stops`. */
export function rampOf(stops: string[]): Uint32Array {
  return readRow(256, (context) => {
    const gradient = context.createLinearGradient(1, 0, 256, 0);
    stops.forEach((colour, i) => {
      gradient.addColorStop(i / (stops.length - 1), colour);
    });
    context.fillStyle = gradient;
    context.fillRect(1, 0, 255, 1);
  });
}
