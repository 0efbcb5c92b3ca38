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
    // An observer also reports the first size, so this draws now and after every change.
    const observer = new ResizeObserver(([{ contentRect: size }]) => {
      const density = Math.max(devicePixelRatio, 2);
      element.width = size.width * density;
      element.height = size.height * density;
      const context = element.getContext('2d') as Context;
      if (scene && size.width > 0) drawFitted(context, scene, size, density);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [scene, dark]);
  return <canvas ref={canvas} class="thumbnail" />;
}
