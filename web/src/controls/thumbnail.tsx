import { useEffect, useRef } from 'preact/hooks';
import { scheme } from '../draw/palette';
import { drawFitted } from '../draw/picture';
import type { Context } from '../draw/shapes';
import type { Scene } from '../state/scene';
import { useStore } from '../state/store';

export function Thumbnail({ scene }: { scene?: Scene }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { dark } = useStore(scheme);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const size = { width: element.clientWidth, height: element.clientHeight };
    const density = Math.max(devicePixelRatio, 2);
    element.width = size.width * density;
    element.height = size.height * density;
    if (scene && size.width > 0)
      drawFitted(element.getContext('2d') as Context, scene, size, density);
  }, [scene, dark]);
  return <canvas ref={canvas} class="thumbnail" />;
}
